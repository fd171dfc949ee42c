package org.casewright.core.sampling;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.words.Words;

/**
 * The cases that learned topics are never fitted to. Topics have so many weights that they nearly
 * memorise the others, so only these tell how good answers are. The texts alone decide which they
 * are, so no file need list them, and they stay the same if cases are added or reordered.
 */
public final class ReservedCases {
  private static final double SHARE = 0.2;

  /** As many as calibration takes. */
  private static final int ENOUGH = 600;

  private ReservedCases() {}

  /** The rows on which answers can be judged: the reserved ones if topics are learned, else all. */
  public static IntPredicate unfitted(CaseBase cases) {
    return cases.vocabulary().attributes(Side.PROBLEM).stream()
            .anyMatch(ReservedCases::hasLearnedTopics)
        ? of(cases)
        : row -> true;
  }

  public static boolean hasLearnedTopics(Attribute attribute) {
    return attribute.learnedSimilarity()
        && attribute.similarity() instanceof LocalSimilarity.ByWords;
  }

  public static IntPredicate of(CaseBase cases) {
    List<Column> texts =
        cases.vocabulary().attributes(Side.PROBLEM).stream()
            .filter(Attribute::isText)
            .map(attribute -> cases.column(attribute.name()))
            .toList();
    // Copies do not count, so that a base reserves the same cases with and without them.
    int distinct = texts.stream().mapToInt(ReservedCases::distinctValues).max().orElse(0);
    double share = Math.min(SHARE, (double) ENOUGH / distinct);
    return row -> {
      String key =
          texts.stream()
              .flatMap(column -> column.value(row).stream())
              .map(text -> Words.join(Words.of(text.toString())))
              .sorted()
              .collect(Collectors.joining("\n"));
      // Nothing is fitted to a case without text, and its problem draws a like share of those.
      String drawn = key.isEmpty() ? cases.problem(row).describe(cases.vocabulary()) : key;
      return new SplittableRandom(drawn.hashCode()).nextDouble() < share;
    };
  }

  private static int distinctValues(Column column) {
    return (int) Arrays.stream(((SymbolColumn) column).counts()).filter(count -> count > 0).count();
  }
}
