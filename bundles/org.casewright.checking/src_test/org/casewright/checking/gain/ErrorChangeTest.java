package org.casewright.checking.gain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.BitSet;
import java.util.List;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

class ErrorChangeTest {
  private static final Attribute AREA = Attribute.of("area", Kind.NUMBER, Side.PROBLEM);
  private static final Attribute FLOOR = Attribute.of("floor", Kind.NUMBER, Side.PROBLEM);
  private static final Attribute RENT = Attribute.of("rent", Kind.NUMBER, Side.SOLUTION);

  /** By area, each flat's nearest has a rent 10 apart; by floor, 100 apart. */
  private static Domain flats(Attribute... attributes) {
    return Domain.of(
        new CaseBase(
            new Vocabulary(List.of(attributes), Taxonomy.EMPTY),
            List.of("a", "b", "c", "d"),
            List.of(
                new NumberColumn(new double[] {20, 21, 60, 61}),
                new NumberColumn(new double[] {1, 9, 2, 10}),
                new NumberColumn(new double[] {100, 110, 200, 210})),
            new BitSet()),
        Knowledge.NONE);
  }

  @Test
  void onlyErrorsOfTheSameSolutionAreCompared() {
    ErrorChange first =
        ErrorChange.of(flats(AREA, FLOOR.withWeight(5), RENT), Progress.NONE).orElseThrow();
    assertEquals("100", first.effect());
    assertEquals(
        "100 → 10: lowers the error by 90%, which may be chance",
        first.to(flats(AREA.withWeight(5), FLOOR, RENT), Progress.NONE).orElseThrow().effect());
    assertEquals(
        "8",
        first
            .to(
                flats(AREA, FLOOR.withSide(Side.SOLUTION), RENT.withSide(Side.PROBLEM)),
                Progress.NONE)
            .orElseThrow()
            .effect());
    assertTrue(first.to(flats(AREA, FLOOR, RENT.withSide(Side.INFO)), Progress.NONE).isEmpty());
  }
}
