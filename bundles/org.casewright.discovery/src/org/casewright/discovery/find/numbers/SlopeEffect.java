package org.casewright.discovery.find.numbers;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.casewright.core.properties.CutPoints;
import org.casewright.discovery.find.features.Conjunction;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Range;

/**
 * So much per unit of difference, or a power of a ratio. The cases tell nothing of what lies beyond
 * them, so it is written as a curve, unless the solution simply keeps step with the attribute.
 *
 * @param points the attribute's values on the scale
 * @param unit their standard deviation
 * @param seen from the least value to the greatest
 * @param isWhole whether all values are, and so the points of a curve must be
 */
record SlopeEffect(
    Attribute by, Scale scale, double[] points, double unit, Range seen, boolean isWhole)
    implements Effect {
  private static final double SPREAD = 0.4;

  /** For the sake of roundness, an end may move by this share of the way between the ends. */
  private static final double END_LEEWAY = 0.03;

  private static final double MARGIN_CASES = 10;
  private static final double MOST_MARGIN = 0.1;

  /** And an inner point may move by this share of the way to the next. */
  private static final double INNER_LEEWAY = 0.25;

  /** The curve of a power may miss it by this share of the noise. */
  private static final double UNNOTICED = 0.1;

  /** Enough for the product of a rounded rate and a round distance. */
  private static final int EXACT_DIGITS = 6;

  @Override
  public double value(int row, int column) {
    return points[row] / unit;
  }

  @Override
  public double covariance(int first, int second) {
    return SPREAD * SPREAD;
  }

  @Override
  public List<Rule> rules(
      Attribute solution, Conjunction where, double[] coefficients, Rounding rounding) {
    double rate = rounding.rate(coefficients[0] / unit, unit);
    if (rate == 0) {
      return List.of();
    }
    boolean keepsStep = rate == 1 && where.size() == 0;
    return Effect.rule(
        where.conditions(),
        scale == Scale.FACTORS
            ? factors(solution, rate, keepsStep, rounding)
            : amounts(solution, rate, keepsStep));
  }

  private Change factors(Attribute solution, double power, boolean keepsStep, Rounding rounding) {
    if (keepsStep) {
      return new Change.Ratio(solution.name(), by.name(), 1);
    }
    double span = seen.high() / seen.low();
    double margin = Math.pow(span, margin());
    double leeway = Math.pow(span, END_LEEWAY);
    double inward = Math.max(1, margin / leeway);
    double low = roundBelow(seen.low() / margin / leeway, seen.low() / inward);
    double high = roundAbove(seen.high() * inward, seen.high() * margin * leeway);
    // A chord over a step h in the logarithm misses the power p by |p (p - 1)| h² / 8 of its value.
    double longest = Math.sqrt(8 * UNNOTICED * rounding.noise() / Math.abs(power * (power - 1)));
    int steps = (int) Math.min(Effects.MOST_KNOTS - 1, Math.ceil(Math.log(high / low) / longest));
    TreeSet<Double> places = new TreeSet<>(List.of(low, high));
    for (int step = 1; step < steps; step++) {
      places.add(
          roundBelow(
              low * Math.pow(high / low, (step - INNER_LEEWAY) / steps),
              low * Math.pow(high / low, (step + INNER_LEEWAY) / steps)));
    }
    List<Change.Knot> knots = new ArrayList<>();
    places.forEach(at -> knots.add(new Change.Knot(at, rounding.size(power * Math.log(at / low)))));
    return new Change.FactorCurve(solution.name(), by.name(), knots);
  }

  /** A date that follows another day by day must go on doing so, for new dates lie beyond all. */
  private Change amounts(Attribute solution, double rate, boolean keepsStep) {
    if (keepsStep && by.unit().isPresent() && by.unit().equals(solution.unit())) {
      return new Change.PerUnit(solution.name(), 1, by.name());
    }
    double leeway = END_LEEWAY * (seen.high() - seen.low());
    boolean isPlain = by.isPlainNumber();
    double low = isPlain ? roundBelow(seen.low() - leeway, seen.low()) : seen.low();
    double high = isPlain ? roundAbove(seen.high(), seen.high() + leeway) : seen.high();
    return new Change.AmountCurve(
        solution.name(),
        by.name(),
        List.of(
            new Change.Knot(low, 0),
            new Change.Knot(high, Numbers.round(rate * (high - low), EXACT_DIGITS))));
  }

  /** Few cases have not seen the whole range of their kind. A share of the way between the ends. */
  private double margin() {
    return Math.min(MOST_MARGIN, MARGIN_CASES / points.length);
  }

  private double roundAbove(double least, double limit) {
    return 0 - roundBelow(-limit, -least);
  }

  /** Where it must be whole and no whole number lies between, the next one above. */
  private double roundBelow(double limit, double most) {
    double round = CutPoints.roundest(by, limit, most);
    return isWhole ? Math.ceil(round) : round;
  }
}
