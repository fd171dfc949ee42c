package org.casewright.diagnosis;

import static org.casewright.diagnosis.ExampleClinics.findings;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.diagnosis.candidates.Overlap;
import org.casewright.runtime.diagnosis.cases.Part;
import org.casewright.runtime.diagnosis.cases.Subquery;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;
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
                new LocalSimilarity.PairTable(
                    List.of(new LocalSimilarity.PairSimilarity("mild", "high", 0.6))));
    Attribute age =
        Attribute.of("age", Kind.NUMBER, Side.PROBLEM)
            .withWeight(3)
            .withSimilarity(new LocalSimilarity.Linear(40));
    Part whole =
        Part.whole(
            ExampleClinics.cases(
                List.of("pain=mild age=50 fever=yes > A", "pain=none rash=red > B"), pain, age));
    double[] similarities =
        new Subquery(whole, findings("pain=high age=60"), -1, false).similarities();
    assertEquals((2 * 0.6 + 3 * 0.75 + 1 * 0.1) / 6, similarities[0], EXACT);
    assertEquals((2 * 0 + 3 * 0.1 + 1 * 0.1) / 6, similarities[1], EXACT);
  }

  @Test
  void coverageIsTheMeanOfBothShares() {
    assertEquals(
        (2 / 4.0 + 2 / 3.0) / 2,
        Overlap.coverage(BitSets.of(1, 2, 3), BitSets.of(2, 3, 4, 5)),
        EXACT);
    assertEquals(1, Overlap.coverage(BitSets.of(1, 2), BitSets.of(1, 2)));
    assertEquals(0, Overlap.coverage(BitSets.of(1), BitSets.of(2)));
  }

  @Test
  void twoEmptySetsScoreOneAndOneEmptySetNothing() {
    assertEquals(1, Overlap.coverage(BitSets.of(), BitSets.of()));
    assertEquals(0, Overlap.coverage(BitSets.of(), BitSets.of(1)));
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
