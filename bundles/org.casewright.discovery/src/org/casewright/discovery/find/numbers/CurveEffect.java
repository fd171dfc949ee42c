package org.casewright.discovery.find.numbers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.casewright.discovery.find.features.Conjunction;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Taxonomy;

/**
 * A curve. Each column is the rise from one knot to the next.
 *
 * @param trend each column's part in the whole rise of a curve that does not bend
 */
record CurveEffect(Attribute by, Scale scale, double[] points, List<Double> knots, double[] trend)
    implements Effect {
  private static final double TREND_SPREAD = 1.2;
  private static final double BEND_SPREAD = 0.5;

  /** Slopes that differ by less than this share of the whole rise are the same. */
  private static final double STRAIGHT = 1e-6;

  /** Ends that are within this share of a cycle from each other meet. */
  private static final double MEETING = 0.05;

  /**
   * @param isLogarithmic whether equal ratios of the attribute are expected to do the same
   */
  static CurveEffect of(
      Attribute by, Scale scale, double[] points, List<Double> knots, boolean isLogarithmic) {
    double[] places =
        knots.stream().mapToDouble(knot -> isLogarithmic ? Math.log(knot) : knot).toArray();
    double span = places[places.length - 1] - places[0];
    return new CurveEffect(
        by,
        scale,
        points,
        knots,
        IntStream.range(1, places.length)
            .mapToDouble(at -> (places[at] - places[at - 1]) / span)
            .toArray());
  }

  @Override
  public int width() {
    return trend.length;
  }

  @Override
  public double value(int row, int column) {
    return Math.max(0, Math.min(1, (points[row] - knots.get(column)) / run(column)));
  }

  /** 1 for a row at the knot, falling to 0 at the next knots; NaN if its value is unknown. */
  double nearness(int row, int knot) {
    return (knot == 0 ? 1 : value(row, knot - 1)) - (knot == width() ? 0 : value(row, knot));
  }

  @Override
  public double covariance(int first, int second) {
    return TREND_SPREAD * TREND_SPREAD * trend[first] * trend[second]
        + (first == second ? BEND_SPREAD * BEND_SPREAD / width() : 0);
  }

  /** A curve around a whole cycle ends as high as it starts, or answers would jump there. */
  @Override
  public List<double[]> zeros() {
    double period = by.similarity().period();
    return period > 0 && Math.abs(knots.get(width()) - knots.get(0) - period) <= MEETING * period
        ? List.of(IntStream.range(0, width()).mapToDouble(column -> 1).toArray())
        : List.of();
  }

  /** The weights of the columns whose sum is 0 if the curve runs straight through an inner knot. */
  double[] bendAt(int knot) {
    double[] weights = new double[width()];
    double both = run(knot - 1) + run(knot);
    weights[knot - 1] = -run(knot) / both;
    weights[knot] = run(knot - 1) / both;
    return weights;
  }

  @Override
  public List<Rule> rules(
      Attribute solution, Conjunction where, double[] coefficients, Rounding rounding) {
    List<Change.Knot> curve = new ArrayList<>();
    for (Change.Knot corner : corners(coefficients)) {
      Change.Knot knot = new Change.Knot(corner.at(), rounding.size(corner.height()));
      // A flat stretch needs only its ends, and a curve is flat beyond its own anyway.
      if (endsAt(curve, knot.height(), 1)
          && (curve.size() == 1 || endsAt(curve, knot.height(), 2))) {
        curve.remove(curve.size() - 1);
      }
      curve.add(knot);
    }
    if (endsAt(curve, curve.get(curve.size() - 1).height(), 2)) {
      curve.remove(curve.size() - 1);
    }
    if (curve.size() < 2) {
      return List.of();
    }
    return Effect.rule(
        where.conditions(),
        scale == Scale.FACTORS
            ? new Change.FactorCurve(solution.name(), by.name(), curve)
            : new Change.AmountCurve(solution.name(), by.name(), curve));
  }

  /**
   * A rule runs straight between its factors, and not between their logarithms as the columns do.
   */
  @Override
  public IntToDoubleFunction heights(double[] coefficients) {
    Change curve =
        new Change.AmountCurve(
            "",
            by.name(),
            corners(coefficients).stream()
                .map(corner -> new Change.Knot(corner.at(), scale.size(corner.height())))
                .toList());
    return row -> scale.of(Shift.term(curve, by, points[row], Taxonomy.EMPTY));
  }

  /** The ends, and the knots at which it bends. */
  private List<Change.Knot> corners(double[] coefficients) {
    double whole = Arrays.stream(coefficients).map(Math::abs).sum();
    List<Change.Knot> corners = new ArrayList<>(List.of(new Change.Knot(knots.get(0), 0)));
    double height = 0;
    for (int knot = 1; knot <= width(); knot++) {
      height += coefficients[knot - 1];
      if (knot == width()
          || Math.abs(Gaussian.dot(coefficients, 0, bendAt(knot))) > STRAIGHT * whole) {
        corners.add(new Change.Knot(knots.get(knot), height));
      }
    }
    return corners;
  }

  /** Whether the knot so far from the end has this height. */
  private static boolean endsAt(List<Change.Knot> curve, double height, int back) {
    return curve.size() >= back && curve.get(curve.size() - back).height() == height;
  }

  private double run(int column) {
    return knots.get(column + 1) - knots.get(column);
  }
}
