package org.casewright.discovery.find;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.NumberColumn;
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
  private final CaseBase cases =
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
              .toList());
  private final ShiftExamples examples = new ShiftExamples(cases);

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
  void numbersHaveTheUnitsOfTheirColumnsAndAGapIsToldLast() {
    ShiftExamples measured =
        new ShiftExamples(
            cases
                .withColumns(
                    List.of(
                        new NumberColumn(new double[cases.size()], Map.of(), "m2"),
                        new NumberColumn(new double[cases.size()], Map.of(), "$")))
                .select(new int[] {0, 1}));
    assertEquals(
        "price is $500 higher when area is 250 m2 instead of 50 m2, or $2.5 for each 1 m2, and $40 lower when it is unknown instead of 50 m2",
        measured.trend(
            new Change.AmountCurve(
                    "price", "area", List.of(Shift.knot(50, 0), Shift.knot(250, 500)))
                .withUnknown(-40)));
    assertEquals(
        "price is 10% lower when area is unknown instead of known",
        measured.trend(new Change.FactorTable("price", "area", Map.of()).withUnknown(0.9)));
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
