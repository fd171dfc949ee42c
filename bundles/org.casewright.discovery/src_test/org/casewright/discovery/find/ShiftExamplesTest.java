package org.casewright.discovery.find;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

class ShiftExamplesTest {
  private final ShiftExamples examples =
      new ShiftExamples(
          CaseBase.of(
              new Vocabulary(
                  List.of(
                      Attribute.of("area", Kind.NUMBER, Side.PROBLEM),
                      Attribute.of("price", Kind.NUMBER, Side.SOLUTION)),
                  Taxonomy.EMPTY),
              IntStream.rangeClosed(51, 250)
                  .mapToObj(
                      area ->
                          new Case(
                              "h" + area, false, Description.EMPTY.with("area", Range.point(area))))
                  .toList()));

  @Test
  void aRatioAndARateAreToldInRoundValuesOfTheCases() {
    assertEquals(
        "price is 62% higher when area is 200 instead of 100",
        examples.trend(new Change.Ratio("price", "area", 0.7)));
    assertEquals(
        "price is 250 lower when area is 200 instead of 100",
        examples.trend(new Change.PerUnit("price", -2.5, "area")));
  }

  @Test
  void aStraightLineIsAlsoToldByTheUnit() {
    assertEquals(
        "price is 500 lower when area is 250 instead of 50, or 2.5 a unit",
        examples.trend(
            new Change.AmountCurve(
                "price", "area", List.of(Shift.knot(50, 0), Shift.knot(250, -500)))));
  }

  @Test
  void aCurveIsToldByTheStretchesThatGoOneWay() {
    List<Change.Knot> knots =
        List.of(
            Shift.knot(50, 1),
            Shift.knot(80, 1),
            Shift.knot(100, 2),
            Shift.knot(150, 4),
            Shift.knot(250, 3));

    assertEquals(
        "price is 4 times as high when area is 150 instead of 80, and 25% lower when it is 250 instead of 150",
        examples.trend(new Change.FactorCurve("price", "area", knots)));
  }
}
