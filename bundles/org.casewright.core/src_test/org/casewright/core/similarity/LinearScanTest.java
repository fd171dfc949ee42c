package org.casewright.core.similarity;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.similarity.Compared;
import org.casewright.runtime.similarity.LinearScan;
import org.casewright.runtime.similarity.Neighbour;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

class LinearScanTest {
  private static final List<Attribute> ATTRIBUTES =
      List.of(
          Attribute.of("colour", Kind.SYMBOL, Side.PROBLEM).withWeight(2),
          Attribute.of("rare", Kind.YES_NO, Side.PROBLEM),
          Attribute.of("size", Kind.NUMBER, Side.PROBLEM)
              .withSimilarity(new LocalSimilarity.Linear(4)),
          Attribute.of("count", Kind.NUMBER, Side.PROBLEM).withWeight(0.5),
          Attribute.of("code", Kind.NUMBER, Side.PROBLEM)
              .withSimilarity(new LocalSimilarity.Exact()));

  @Test
  void agreesWithComparingCaseByCase() {
    Stream.of(Compared.values()).forEach(LinearScanTest::assertAgreement);
  }

  private static void assertAgreement(Compared compared) {
    Random random = new Random(3);
    for (double known : new double[] {1, 0.9, 0.5, 0.1}) {
      List<Case> cases =
          IntStream.range(0, 60)
              .mapToObj(row -> new Case("c" + row, row % 17 == 0, problem(random, known)))
              .toList();
      LinearScan scan =
          new LinearScan(CaseBase.of(new Vocabulary(ATTRIBUTES, Taxonomy.EMPTY), cases), compared);
      for (int trial = 0; trial < 50; trial++) {
        Description query = problem(random, 0.7);
        assertArrayEquals(
            IntStream.range(0, cases.size())
                .mapToDouble(row -> scan.similarity().between(row, query))
                .toArray(),
            scan.similarities(query),
            2e-9);
      }
    }
  }

  @Test
  void keepsTiesAmongTheGivenRowsOnly() {
    assertEquals(
        List.of(new Neighbour(1, 0.5), new Neighbour(3, 0.5)),
        LinearScan.nearest(new double[] {0.9, 0.5, 0.2, 0.5}, new int[] {1, 2, 3}, 1));
  }

  private static Description problem(Random random, double known) {
    double size = random.nextInt(10);
    List<Value> values =
        List.of(
            Symbols.of("c" + random.nextInt(4)),
            random.nextInt(10) == 0 ? Symbols.YES : Symbols.NO,
            random.nextInt(10) == 0 ? Range.from(size, size + 2) : Range.point(size),
            Range.point(random.nextInt(10) == 0 ? random.nextInt(5) : 0),
            Range.point(random.nextInt(3)));
    Description problem = Description.EMPTY;
    for (int index = 0; index < values.size(); index++) {
      problem =
          random.nextDouble() < known
              ? problem.with(ATTRIBUTES.get(index).name(), values.get(index))
              : problem;
    }
    return problem;
  }
}
