package org.casewright.diagnosis.candidates;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.diagnosis.ExampleClinics;
import org.casewright.diagnosis.knowledge.DependencyLearner;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.diagnosis.candidates.Chances;
import org.casewright.runtime.diagnosis.candidates.Cover;
import org.casewright.runtime.diagnosis.candidates.Dependencies;
import org.casewright.runtime.diagnosis.candidates.Hypotheses;
import org.casewright.runtime.diagnosis.candidates.Recombination;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.diagnosis.cases.Part;
import org.casewright.runtime.diagnosis.cases.Subcase;
import org.casewright.runtime.diagnosis.cases.Subquery;
import org.junit.jupiter.api.Test;

/** The searches for candidates, against listing everything. */
class SearchTest {
  @Test
  void recombinationFindsTheBestOfTheFullProduct() {
    Random random = new Random(1);
    for (int trial = 0; trial < 200; trial++) {
      List<double[]> lists =
          Stream.generate(
                  () ->
                      random
                          .ints(1 + random.nextInt(4), 0, 9)
                          .sorted()
                          .mapToDouble(loss -> -loss)
                          .toArray())
              .limit(1 + random.nextInt(4))
              .toList();
      List<Double> sums = List.of(0.0);
      for (double[] list : lists) {
        sums =
            sums.stream()
                .flatMap(sum -> Arrays.stream(list).mapToObj(score -> sum + score))
                .toList();
      }
      List<int[]> best = Recombination.best(lists, 12);
      assertArrayEquals(
          sums.stream()
              .sorted(Comparator.reverseOrder())
              .limit(12)
              .mapToDouble(sum -> sum)
              .toArray(),
          best.stream()
              .mapToDouble(
                  choice ->
                      IntStream.range(0, choice.length)
                          .mapToDouble(list -> lists.get(list)[choice[list]])
                          .sum())
              .toArray(),
          1e-9);
      assertEquals(best.size(), best.stream().map(Arrays::toString).distinct().count());
    }
  }

  @Test
  void recombinationNeverListsTheProduct() {
    assertEquals(
        20, Recombination.best(Collections.nCopies(100, new double[] {3, 2, 1}), 20).size());
  }

  @Test
  void independentHypothesesAreTheBestOfAllSubsets() {
    Dependencies none =
        DependencyLearner.declared(ExampleClinics.cases(List.of("x=a > A B C D E F G H")));
    Random random = new Random(2);
    for (int trial = 0; trial < 200; trial++) {
      Chances chances = new Chances(random.doubles(8).toArray(), random.nextDouble());
      List<BitSet> subsets =
          IntStream.range(0, 256)
              .mapToObj(bits -> BitSet.valueOf(new long[] {bits}))
              .sorted(Comparator.comparingDouble(chances::quality).reversed())
              .limit(6)
              .toList();
      assertEquals(
          subsets,
          new Hypotheses(chances, none, BitSet.valueOf(new long[] {255})).best(6, List.of()));
    }
  }

  @Test
  void hypothesesKeepToDependencies() {
    List<String> lines = new ArrayList<>();
    Stream.of("x=a > A", "x=a > B C", "x=a > C")
        .forEach(line -> lines.addAll(Collections.nCopies(30, line)));
    DiagnosedCases cases = ExampleClinics.cases(lines);
    Dependencies learned = DependencyLearner.learn(cases, DependencyLearner.declared(cases));
    BitSet all = BitSets.of(0, 1, 2);
    assertEquals(
        List.of(BitSets.of(1, 2), BitSets.of(0)),
        new Hypotheses(new Chances(new double[] {0.6, 0.9, 0.4}, 0.5), learned, all)
            .best(2, List.of()));
    assertEquals(
        List.of(BitSets.of(2)),
        new Hypotheses(new Chances(new double[] {0.1, 0.1, 0.3}, 0.5), learned, all)
            .best(1, List.of(all)));
  }

  @Test
  void aCoverGrowsOnlyWhileItsCoverageDoesAndKeepsToItsSize() {
    Part whole =
        Part.whole(
            ExampleClinics.cases(List.of("x=a > A B", "x=b > A B", "x=a > C", "x=a > D W X Y Z")));
    Subquery query = new Subquery(whole, ExampleClinics.findings("x=b"), -1, false);
    Cover cover = new Cover(IntStream.range(0, 4).mapToObj(query::subcase).toList(), 8);
    BitSet wanted = BitSets.of(0, 1, 2, 3);
    assertEquals(List.of(1, 2), rows(cover.closest(wanted, 1, 9).get(0)));
    assertEquals(List.of(1), rows(cover.closest(wanted, 1, 1).get(0)));
    assertEquals(List.of(1, 2, 3), rows(cover.complete(wanted, 9)));
  }

  private static List<Integer> rows(List<Subcase> subcases) {
    return subcases.stream().map(Subcase::row).toList();
  }
}
