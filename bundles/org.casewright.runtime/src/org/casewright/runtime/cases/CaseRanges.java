package org.casewright.runtime.cases;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/** Where the cases' numbers, dates and levels lie. Each is found once. Safe for any thread. */
public final class CaseRanges {
  private final CaseBase cases;
  private final Map<String, Optional<Range>> found = new ConcurrentHashMap<>();

  public CaseRanges(CaseBase cases) {
    this.cases = cases;
  }

  /** From the least value to the greatest; empty for symbols, and if no case has a value. */
  public Optional<Range> of(String attribute) {
    return found.computeIfAbsent(attribute, this::find);
  }

  /** Whether the value lies wholly below or above those of all cases, on every turn of a cycle. */
  public boolean isOutside(String attribute, Value value) {
    LocalSimilarity similarity = cases.vocabulary().attribute(attribute).similarity();
    return value instanceof Range stated
        && of(attribute)
            .filter(
                range ->
                    !range.overlaps(
                        LocalSimilarity.Cyclic.nearestTurn(stated, range, similarity.period())))
            .isPresent();
  }

  /** The problem with each cyclic number on the turn that the cases use, such as hour 24 for 0. */
  public Description turned(Description problem) {
    Description turned = problem;
    for (Attribute attribute : cases.vocabulary().attributes()) {
      double period = attribute.similarity().period();
      if (period > 0
          && attribute.kind() == Kind.NUMBER
          && problem.get(attribute.name()).orElse(Symbols.NONE) instanceof Range stated) {
        Range seen = of(attribute.name()).orElse(Range.ALL);
        Range moved = LocalSimilarity.Cyclic.nearestTurn(stated, seen, period);
        if (!seen.overlaps(stated) && seen.overlaps(moved)) {
          turned = turned.with(attribute.name(), moved);
        }
      }
    }
    return turned;
  }

  private Optional<Range> find(String attribute) {
    if (!(cases.column(attribute) instanceof NumberColumn column)) {
      return Optional.empty();
    }
    boolean isProblem = cases.vocabulary().attribute(attribute).side() == Side.PROBLEM;
    double low = Double.POSITIVE_INFINITY;
    double high = Double.NEGATIVE_INFINITY;
    for (int row = 0; row < column.size(); row++) {
      if (column.isKnown(row)) {
        low = Math.min(low, column.points()[row]);
        high = Math.max(high, column.points()[row]);
      } else if (isProblem && cases.isGeneral(row)) {
        return Optional.of(Range.ALL);
      }
    }
    for (Range interval : column.intervals().values()) {
      low = Math.min(low, interval.low());
      high = Math.max(high, interval.high());
    }
    return Optional.of(new Range(low, true, high, true)).filter(range -> !range.isEmpty());
  }
}
