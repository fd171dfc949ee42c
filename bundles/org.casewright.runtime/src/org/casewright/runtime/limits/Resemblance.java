package org.casewright.runtime.limits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.CaseRanges;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.solve.Answer;
import org.casewright.runtime.solve.Solver;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/**
 * Tells whether a query resembles no case. It looks only at what the query states, one value at a
 * time, so that a partial query or a new mixture of seen values passes.
 */
final class Resemblance {
  /** A fitted rate or proportion is trusted so many widths of the cases' range beyond it. */
  private static final double REACH = 10;

  private final CaseBase cases;
  private final List<Measure> measures;
  private final CaseRanges ranges;
  private final Map<String, SeenSymbols> symbols = new ConcurrentHashMap<>();

  /**
   * @param varied whether the cases mostly differ in it, so that a new value is nothing unusual
   * @param open whether a general case allows any value
   */
  private record SeenSymbols(Set<Symbols> values, boolean varied, boolean open) {}

  Resemblance(Solver solver) {
    this.cases = solver.cases();
    this.measures = solver.similarity().measures();
    this.ranges = solver.bounds().ranges();
  }

  /** Why the query resembles nothing, if that is so. */
  Optional<String> objection(Description stated, Answer answer) {
    List<Rule> applied = answer.rules();
    // A rule without evidence does not rest on the cases, so it may well hold beyond them.
    List<String> handled =
        applied.stream()
            .filter(rule -> rule.evidence().isEmpty())
            .flatMap(rule -> RuleSet.handledBy(rule).stream())
            .toList();
    List<String> extrapolated =
        applied.stream()
            .flatMap(rule -> rule.changes().stream())
            .flatMap(change -> Shift.openEndedBy(change).stream())
            .toList();
    List<Measure> compared =
        measures.stream()
            .filter(measure -> stated.get(measure.attribute().name()).isPresent())
            .toList();
    List<String> foreign = new ArrayList<>();
    int familiar = 0;
    for (Measure measure : compared) {
      String name = measure.attribute().name();
      Value value = answer.query().get(name).orElseThrow();
      if (handled.contains(name)
          || extrapolated.contains(name) && isWithinReach(name, value)
          || isFamiliar(measure, value)) {
        familiar++;
      } else if (value instanceof Range || measure.text().isPresent() || !seen(name).varied()) {
        foreign.add(name);
      }
    }
    if (foreign.size() > familiar) {
      return Optional.of("No case resembles the query in " + RuleWords.series(foreign, "or") + ".");
    }
    return !compared.isEmpty() && answer.similarity() == 0 && applied.isEmpty()
        ? Optional.of(
            (answer.demands().isEmpty() ? "No case" : "No case that meets the demands")
                + " resembles the query in anything.")
        : Optional.empty();
  }

  private boolean isWithinReach(String attribute, Value value) {
    Range seen = ranges.of(attribute).orElse(Range.ALL);
    double reach = REACH * (seen.high() - seen.low());
    return new Range(seen.low() - reach, true, seen.high() + reach, true).overlaps((Range) value);
  }

  private boolean isFamiliar(Measure measure, Value value) {
    String name = measure.attribute().name();
    if (value instanceof Range stated) {
      return ranges
          .of(name)
          .filter(range -> range.overlaps(stated) || measure.between(range, stated, false) > 0)
          .isPresent();
    }
    SeenSymbols seen = seen(name);
    if (measure.text().isPresent()) {
      return seen.open()
          || seen.values().contains(value)
          || measure.text().get().resemblesAny((Symbols) value);
    }
    return seen.open()
        || seen.values().contains(value)
        || value.equals(Symbols.NONE)
        || seen.values().stream().anyMatch(other -> measure.between(other, value, false) > 0);
  }

  private SeenSymbols seen(String attribute) {
    return symbols.computeIfAbsent(
        attribute,
        name -> {
          SymbolColumn column = (SymbolColumn) cases.column(name);
          Set<Symbols> values =
              Arrays.stream(column.codes())
                  .filter(code -> code != SymbolColumn.UNKNOWN)
                  .distinct()
                  .mapToObj(column.dictionary()::get)
                  .collect(Collectors.toSet());
          return new SeenSymbols(
              values,
              2L * values.size()
                  > IntStream.range(0, column.size()).filter(column::isKnown).count(),
              IntStream.range(0, column.size())
                  .anyMatch(row -> cases.isGeneral(row) && !column.isKnown(row)));
        });
  }
}
