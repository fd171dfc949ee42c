package org.casewright.runtime.similarity;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Value;

/**
 * The problems that columns of points do not tell: general cases, and those with intervals. They
 * share few distinct values, so a query is compared with each value once. Safe for any thread.
 */
final class IrregularCases {
  /** Takes a row with its similarity. */
  interface Receiver {
    void accept(int row, double similarity);
  }

  private record Stated(Optional<Value> value, boolean general) {}

  /** One attribute's distinct values, and each case's position among them. */
  private record DistinctValues(Measure measure, List<Stated> values, int[] codes) {}

  private final Compared scope;
  private final Similarity similarity;
  private final int[] rows;
  private final List<DistinctValues> lanes;

  IrregularCases(Similarity similarity) {
    scope = similarity.compared();
    this.similarity = similarity;
    CaseBase cases = similarity.cases();
    BitSet apart = new BitSet();
    IntStream.range(0, cases.size()).filter(cases::isGeneral).forEach(apart::set);
    for (Measure measure : similarity.measures()) {
      if (cases.column(measure.attribute().name()) instanceof NumberColumn numbers) {
        numbers.intervals().keySet().forEach(apart::set);
      }
    }
    int[] ascending = apart.stream().toArray();
    rows = ascending;
    lanes =
        apart.isEmpty()
            ? List.of()
            : similarity.measures().stream()
                .map(measure -> laneOf(measure, cases, ascending))
                .toList();
  }

  boolean contains(int row) {
    return Arrays.binarySearch(rows, row) >= 0;
  }

  /** Gives each of them what {@link Similarity#between(int, Description)} would. */
  void compare(Description query, Receiver receiver) {
    if (rows.length > 0 && !similarity.isAveraged()) {
      Arrays.stream(rows).forEach(row -> receiver.accept(row, similarity.between(row, query)));
      return;
    }
    double[] lost = new double[rows.length];
    double[] compared = new double[rows.length];
    for (DistinctValues lane : lanes) {
      Measure measure = lane.measure();
      Optional<Value> asked = query.get(measure.attribute().name());
      double[] weights = new double[lane.values().size()];
      double[] losses = new double[weights.length];
      for (int code = 0; code < weights.length; code++) {
        Stated stated = lane.values().get(code);
        weights[code] = scope.includes(stated.value(), asked) ? measure.weight() : 0;
        losses[code] =
            weights[code]
                * (1 - Similarity.local(measure, stated.value(), stated.general(), asked));
      }
      for (int at = 0; at < rows.length; at++) {
        lost[at] += losses[lane.codes()[at]];
        compared[at] += weights[lane.codes()[at]];
      }
    }
    for (int at = 0; at < rows.length; at++) {
      receiver.accept(rows[at], Similarity.of(lost[at], compared[at]));
    }
  }

  private static DistinctValues laneOf(Measure measure, CaseBase cases, int[] rows) {
    Column column = cases.column(measure.attribute().name());
    Map<Stated, Integer> numbers = new LinkedHashMap<>();
    int[] codes =
        Arrays.stream(rows)
            .map(
                row ->
                    numbers.computeIfAbsent(
                        new Stated(column.value(row), cases.isGeneral(row)),
                        fresh -> numbers.size()))
            .toArray();
    return new DistinctValues(measure, List.copyOf(numbers.keySet()), codes);
  }
}
