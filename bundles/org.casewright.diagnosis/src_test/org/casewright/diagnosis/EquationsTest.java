package org.casewright.diagnosis;

import static org.casewright.diagnosis.Examples.findings;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import org.casewright.core.vocabulary.Attribute;
import org.casewright.core.vocabulary.Kind;
import org.casewright.core.vocabulary.LocalSimilarity;
import org.casewright.core.vocabulary.Side;
import org.casewright.core.vocabulary.Taxonomy;
import org.casewright.diagnosis.candidates.Overlap;
import org.casewright.diagnosis.cases.Bits;
import org.casewright.diagnosis.cases.Part;
import org.casewright.diagnosis.cases.Subquery;
import org.junit.jupiter.api.Test;

/** The paper's equations, against values worked out by hand. */
class EquationsTest {
  private static final double EXACT = 1e-9;

  @Test
  void similarityIsAWeightedMeanOverTheAttributesThatEitherKnows() {
    Attribute pain =
        Attribute.of("pain", Kind.SYMBOL, Side.PROBLEM)
            .withWeight(2)
            .withSimilarity(
                new LocalSimilarity.Table(List.of(new LocalSimilarity.Entry("mild", "high", 0.6))));
    Attribute age =
        Attribute.of("age", Kind.NUMBER, Side.PROBLEM)
            .withWeight(3)
            .withSimilarity(new LocalSimilarity.Linear(40));
    Part whole =
        Part.whole(
            Examples.cases(
                List.of("pain=mild age=50 fever=yes > A", "pain=none rash=red > B"), pain, age));
    double[] similarities = new Subquery(whole, findings("pain=high age=60"), -1).similarities();
    assertEquals((2 * 0.6 + 3 * 0.75 + 1 * 0.1) / 6, similarities[0], EXACT);
    assertEquals((2 * 0 + 3 * 0.1 + 1 * 0.1) / 6, similarities[1], EXACT);
  }

  @Test
  void coverageIsTheMeanOfBothShares() {
    assertEquals(
        (2 / 4.0 + 2 / 3.0) / 2, Overlap.coverage(Bits.of(1, 2, 3), Bits.of(2, 3, 4, 5)), EXACT);
    assertEquals(1, Overlap.coverage(Bits.of(1, 2), Bits.of(1, 2)));
    assertEquals(0, Overlap.coverage(Bits.of(1), Bits.of(2)));
  }

  @Test
  void twoEmptySetsScoreOneAndOneEmptySetNothing() {
    assertEquals(1, Overlap.coverage(Bits.of(), Bits.of()));
    assertEquals(0, Overlap.coverage(Bits.of(), Bits.of(1)));
    assertEquals(1, Overlap.accuracy(List.of(), List.of(), Taxonomy.EMPTY));
    assertEquals(0, Overlap.accuracy(List.of("A"), List.of(), Taxonomy.EMPTY));
  }

  @Test
  void accuracyCountsHalfForADirectParentOrChildOnly() {
    Taxonomy liver =
        new Taxonomy(
            Map.of(
                "Fatty",
                List.of("Liver"),
                "Cirrhosis",
                List.of("Liver"),
                "Alcoholic",
                List.of("Fatty")),
            List.of());
    assertEquals(
        (1 / 2.0 + 1 / 3.0) / 2,
        Overlap.accuracy(List.of("A", "B"), List.of("A", "C", "D"), liver),
        EXACT);
    assertEquals(
        (1.5 / 2 + 1.5 / 3) / 2,
        Overlap.accuracy(List.of("A", "Liver"), List.of("A", "Fatty", "C"), liver),
        EXACT);
    assertEquals(0.5, Overlap.accuracy(List.of("Fatty"), List.of("Liver"), liver));
    assertEquals(0, Overlap.accuracy(List.of("Alcoholic"), List.of("Liver"), liver));
    assertEquals(0, Overlap.accuracy(List.of("Fatty"), List.of("Cirrhosis"), liver));
  }

  @Test
  void accuracySeesThroughOtherNamesOfAConcept() {
    Taxonomy spelt =
        new Taxonomy(
            Map.of(
                "fatty",
                List.of("Fatty"),
                "Fatty",
                List.of("fatty", "Liver"),
                "liver",
                List.of("Liver"),
                "Liver",
                List.of("liver")),
            List.of());
    assertEquals(1, Overlap.accuracy(List.of("fatty"), List.of("Fatty"), spelt));
    assertEquals(0.5, Overlap.accuracy(List.of("fatty"), List.of("liver"), spelt));
  }
}
