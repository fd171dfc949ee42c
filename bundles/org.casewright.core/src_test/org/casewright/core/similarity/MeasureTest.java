package org.casewright.core.similarity;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.DifferenceUnit;
import org.casewright.runtime.vocabulary.Falloff;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.LocalSimilarity.SymbolNode;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

class MeasureTest {
  private static final Taxonomy FRUIT = new Taxonomy(Map.of("lime", List.of("citrus")), List.of());

  private static Measure measure(Kind kind, LocalSimilarity similarity) {
    Attribute attribute = Attribute.of("a", kind, Side.PROBLEM).withSimilarity(similarity);
    return new Measure(
        attribute, CaseBase.of(new Vocabulary(List.of(attribute), FRUIT), List.of()));
  }

  private static double score(Measure measure, String source, String query) {
    return measure.between(symbols(source), symbols(query), false);
  }

  private static Symbols symbols(String names) {
    return names.isEmpty() ? Symbols.NONE : Symbols.of(names.split(" "));
  }

  @Test
  void cheaperIsFineAndDearerIsNot() {
    Measure price =
        measure(
            Kind.NUMBER,
            new LocalSimilarity.TwoSided(
                new Falloff.ConstantFall(1), new Falloff.PowerFall(200, 2)));
    assertEquals(1, price.ofNumbers(100, 900));
    assertEquals(0.25, price.ofNumbers(1000, 900));
    assertEquals(0.125, price.between(Range.from(1000, 1200), Range.point(900), false));
  }

  @Test
  void aStepIncludesItsLimit() {
    Falloff step = new Falloff.StepFall(0.1);
    Measure measure = measure(Kind.NUMBER, LocalSimilarity.TwoSided.of(step, step));
    assertEquals(1, measure.ofNumbers(1.1, 1));
    assertEquals(0, measure.ofNumbers(1.11, 1));
  }

  @Test
  void aCurveIsStraightBetweenItsPointsAndFlatBeyond() {
    List<LocalSimilarity.ScorePoint> points =
        List.of(new LocalSimilarity.ScorePoint(1, 0.8), new LocalSimilarity.ScorePoint(3, 0.2));
    Measure difference = measure(Kind.NUMBER, new LocalSimilarity.PointCurve(points, false));
    assertEquals(0.5, difference.ofNumbers(12, 10), 1e-12);
    assertEquals(0.8, difference.ofNumbers(0, 10));
    assertEquals(0.2, difference.ofNumbers(99, 10));
    assertEquals(1, difference.ofNumbers(10, 10));
    Measure ratio = measure(Kind.NUMBER, new LocalSimilarity.PointCurve(points, true));
    assertEquals(0.5, ratio.ofNumbers(20, 10), 1e-12);
    assertEquals(0, ratio.ofNumbers(20, 0));
    assertEquals(0.8, ratio.ofNumbers(10, 10));
  }

  @Test
  void aDifferenceCountsInPercentOrByTheCalendar() {
    Falloff fall = new Falloff.PowerFall(20, 1, 0.5);
    Measure percent =
        measure(
            Kind.NUMBER,
            new LocalSimilarity.TwoSided(
                new Falloff.ConstantFall(1), fall, DifferenceUnit.PERCENT));
    assertEquals(0.25, percent.ofNumbers(220, 200));
    assertEquals(0.25, percent.ofNumbers(-180, -200));
    assertEquals(0, percent.ofNumbers(1, 0));
    assertEquals(1, percent.ofNumbers(0, 0));
    Measure years =
        measure(Kind.DATE, new LocalSimilarity.TwoSided(fall, fall, DifferenceUnit.YEARS));
    assertEquals(1, years.ofNumbers(0, 364.9));
    assertEquals(0.475, years.ofNumbers(-0.1, 0));
  }

  @Test
  void aPartnerServesOnlyOnce() {
    Map<LocalSimilarity.PartnerUse, Double> expected =
        Map.of(
            LocalSimilarity.PartnerUse.SHARED, 0.625,
            LocalSimilarity.PartnerUse.ONCE, 0.375,
            LocalSimilarity.PartnerUse.ONCE_IGNORING_SURPLUS, 0.75);
    expected.forEach(
        (use, score) -> {
          LocalSimilarity cover =
              new LocalSimilarity.MemberCover(
                  LocalSimilarity.CoveredSet.TARGET,
                  LocalSimilarity.MemberTotal.MEAN,
                  use,
                  new LocalSimilarity.Linear(4));
          assertEquals(score, score(measure(Kind.SET, cover), "3", "2 5"));
        });
  }

  @Test
  void aCycleScoresAsTheNearestOfAllTurns() {
    Random random = new Random(1);
    Measure line = measure(Kind.NUMBER, new LocalSimilarity.Linear(12));
    Measure cycle = measure(Kind.NUMBER, new LocalSimilarity.Cyclic(24, LocalSimilarity.DEFAULT));
    for (int trial = 0; trial < 2000; trial++) {
      int low = random.nextInt(100) - 50;
      Range source = new Range(low, true, low + random.nextInt(2) * random.nextInt(20), true);
      int query = random.nextInt(100) - 50;
      double best =
          IntStream.rangeClosed(-6, 6)
              .mapToDouble(turn -> line.between(source, Range.point(query + 24 * turn), false))
              .max()
              .orElseThrow();
      assertEquals(
          best, cycle.between(source, Range.point(query), false), 1e-12, source + " " + query);
    }
  }

  @Test
  void aDirectedPairWinsInItsDirectionOnly() {
    Measure measure =
        measure(
            Kind.SYMBOL,
            new LocalSimilarity.PairTable(
                List.of(
                    new LocalSimilarity.PairSimilarity("van", "car", 0.9, true),
                    new LocalSimilarity.PairSimilarity("car", "van", 0.3))));
    assertEquals(0.9, score(measure, "van", "car"));
    assertEquals(0.3, score(measure, "car", "van"));
  }

  @Test
  void aTreeScoresByTheLowestCommonNode() {
    SymbolNode red =
        new SymbolNode(
            Optional.of("red"), 0.6, List.of(SymbolNode.leaf("ruby"), SymbolNode.leaf("rust")));
    SymbolNode root = new SymbolNode(Optional.empty(), 0.1, List.of(red, SymbolNode.leaf("blue")));
    Measure measure =
        measure(
            Kind.SYMBOL,
            new LocalSimilarity.SymbolTree(
                root, LocalSimilarity.InnerValue.AVERAGE, LocalSimilarity.InnerValue.OPTIMISTIC));
    assertEquals(0.6, score(measure, "ruby", "rust"));
    assertEquals(0.1, score(measure, "blue", "red"));
    assertEquals(1, score(measure, "ruby", "red"));
    assertEquals(0.8, score(measure, "red", "ruby"), 1e-12);
    assertEquals(0, score(measure, "ruby", "white"));
  }

  @Test
  void aSetCoversWhatTheQueryAsksFor() {
    Measure measure =
        measure(
            Kind.SET,
            new LocalSimilarity.MemberCover(
                LocalSimilarity.CoveredSet.TARGET,
                LocalSimilarity.MemberTotal.MEAN,
                LocalSimilarity.DEFAULT));
    assertEquals(1, score(measure, "lime mint rum", "citrus rum"));
    assertEquals(0.5, score(measure, "citrus rum", "lime rum"));
    assertEquals(1, score(measure, "rum", ""));
    assertEquals(0, score(measure, "", "rum"));
  }
}
