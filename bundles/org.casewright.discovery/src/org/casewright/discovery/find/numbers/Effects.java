package org.casewright.discovery.find.numbers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.casewright.discovery.find.features.Feature;
import org.casewright.discovery.find.features.Quantiles;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Range;

/** Tells which effects an attribute may have on a solution. */
final class Effects {
  /** A curve has few points, and more cases bear a few more. */
  private static final int LEAST_KNOTS = 6;

  static final int MOST_KNOTS = 7;
  private static final int CASES_A_KNOT = 500;
  private static final int MOST_COLUMNS = 400;

  /** The values of a true quantity span at least this ratio, as years and coordinates do not. */
  private static final double QUANTITY_SPAN = 2;

  /** Whole numbers up to this one may be a rating. */
  private static final int HIGHEST_RATING = 12;

  private Effects() {}

  /**
   * A number may get a slope and a curve, of which one is to be chosen.
   *
   * @param features the most telling first, since the last ones of a very wide table are passed
   *     over
   */
  static List<Effect> offered(CaseBase cases, List<Feature> features, Scale scale) {
    List<Effect> effects = new ArrayList<>();
    for (Feature feature : features) {
      if (effects.stream().mapToInt(Effect::width).sum() >= MOST_COLUMNS) {
        break;
      }
      if (feature.isOrdered()) {
        effects.addAll(
            ofNumbers(
                feature.attribute(),
                (NumberColumn) cases.column(feature.attribute().name()),
                scale));
      } else if (feature.names().size() > 1) {
        effects.add(new TableEffect(feature, scale));
      } else if (feature.tellsIfKnown() || !hasTable(feature.attribute(), features)) {
        feature.splits().forEach(split -> effects.add(new StepEffect(split, scale)));
      }
    }
    return effects;
  }

  /** Whether the values may be marks on a scale, which look just like small counts. */
  static boolean mayBeRating(List<Double> knots) {
    return knots.stream().allMatch(knot -> knot == Math.rint(knot) && knot <= HIGHEST_RATING);
  }

  /** The standard deviation of the finite values. */
  static double deviation(double[] values) {
    double mean = Arrays.stream(values).filter(Double::isFinite).average().orElse(0);
    return Math.sqrt(
        Arrays.stream(values)
            .filter(Double::isFinite)
            .map(value -> (value - mean) * (value - mean))
            .average()
            .orElse(0));
  }

  private static boolean hasTable(Attribute attribute, List<Feature> features) {
    return features.stream()
        .anyMatch(one -> one.attribute() == attribute && one.names().size() > 1);
  }

  private static List<Effect> ofNumbers(Attribute by, NumberColumn column, Scale scale) {
    double[] points = column.points().clone();
    column.intervals().keySet().forEach(row -> points[row] = Double.NaN);
    Quantiles quantiles = Quantiles.of(by, points);
    List<Double> knots =
        quantiles.knots(Math.min(MOST_KNOTS, LEAST_KNOTS + points.length / CASES_A_KNOT));
    if (knots.size() < 2) {
      return List.of();
    }
    boolean isCyclic = by.similarity().period() > 0;
    boolean hasRatios =
        scale == Scale.FACTORS
            && !isCyclic
            && by.isPlainNumber()
            && quantiles.at(0) > 0
            && knots.get(knots.size() - 1) >= QUANTITY_SPAN * knots.get(0);
    Effect curve = CurveEffect.of(by, scale, points, knots, hasRatios && !mayBeRating(knots));
    if (isCyclic || scale == Scale.FACTORS && !hasRatios) {
      return List.of(curve);
    }
    // Centred, or single precision would lose the differences between large numbers.
    double centre = scale.of(quantiles.at(0.5));
    double[] scaled = Arrays.stream(points).map(point -> scale.of(point) - centre).toArray();
    double unit = deviation(scaled);
    Range seen = new Range(quantiles.at(0), true, quantiles.at(1), true);
    return unit > 0 && Double.isFinite(unit)
        ? List.of(new SlopeEffect(by, scale, scaled, unit, seen, quantiles.areWhole()), curve)
        : List.of(curve);
  }
}
