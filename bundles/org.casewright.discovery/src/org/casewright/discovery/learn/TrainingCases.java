package org.casewright.discovery.learn;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.checking.audit.StrayValue;
import org.casewright.checking.gain.ProblemFolds;
import org.casewright.core.pairs.EqualCases;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.similarity.Retrieval;

/**
 * The cases that learning fits to. They stand in a random order that depends only on their
 * problems, so a few more cases or another order of the rows leave most samples as they were.
 *
 * @param cases without repeats, and without those that have a stray value
 * @param copies how many rows the median case stands for
 * @param strays with their rows among all the given cases
 */
record TrainingCases(CaseBase cases, int copies, List<StrayValue> strays) {
  private static final int LEAST_CASES = 3;

  static TrainingCases of(CaseBase all, Set<String> confirmed) {
    EqualCases equal = EqualCases.throughout(all);
    int[] firstRows = equal.representatives();
    CaseBase distinct = all.select(firstRows);
    List<StrayValue> strays =
        StrayValue.in(distinct).stream()
            .filter(stray -> !confirmed.contains(distinct.id(stray.row())))
            .toList();
    Set<Integer> setAside = strays.stream().map(StrayValue::row).collect(Collectors.toSet());
    IntStream.Builder rows = IntStream.builder();
    IntStream.Builder repeats = IntStream.builder();
    // A problem with several solutions keeps their proportions.
    for (int[] sameProblem :
        EqualCases.inProblem(
                distinct.withVocabulary(all.vocabulary().map(one -> one.withWeight(1))))
            .rowsOf()) {
      int common =
          Arrays.stream(sameProblem)
              .map(one -> equal.rowsOf()[one].length)
              .reduce(0, TrainingCases::commonDivisor);
      repeats.add(common);
      Arrays.stream(sameProblem)
          .filter(one -> !setAside.contains(one))
          .flatMap(
              one -> Arrays.stream(equal.rowsOf()[one], 0, equal.rowsOf()[one].length / common))
          .forEach(rows);
    }
    int[] order =
        rows.build()
            .mapToLong(
                row ->
                    (long) ProblemFolds.of(all.problem(row), Integer.MAX_VALUE) << Integer.SIZE
                        | row)
            .sorted()
            .mapToInt(key -> (int) key)
            .toArray();
    if (order.length < LEAST_CASES) {
      return new TrainingCases(all, 1, List.of());
    }
    int[] counts = repeats.build().sorted().toArray();
    return new TrainingCases(
        all.select(order),
        counts[(counts.length - 1) / 2],
        strays.stream()
            .flatMap(
                stray ->
                    Arrays.stream(equal.rowsOf()[stray.row()])
                        .mapToObj(row -> new StrayValue(row, stray.attribute(), stray.value())))
            .sorted(Comparator.comparingInt(StrayValue::row))
            .toList());
  }

  /** The retrieval that finds among all rows what this one finds among the cases. Copies tie. */
  Retrieval amongAll(Retrieval retrieval) {
    return new Retrieval(
        (retrieval.neighbours() - 1) * copies + 1,
        retrieval.sharpness(),
        retrieval.average(),
        true);
  }

  private static int commonDivisor(int first, int second) {
    return second == 0 ? first : commonDivisor(second, first % second);
  }
}
