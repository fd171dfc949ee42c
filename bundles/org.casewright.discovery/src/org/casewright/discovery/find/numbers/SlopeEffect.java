package org.casewright.discovery.find.numbers;

import java.util.List;
import org.casewright.discovery.find.features.Conjunction;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;

/**
 * So much per unit of difference, or in proportion to a ratio.
 *
 * @param points the attribute's values on the scale
 * @param unit their standard deviation
 */
record SlopeEffect(Attribute by, Scale scale, double[] points, double unit) implements Effect {
  private static final double SPREAD = 0.4;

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
      String solution, Conjunction where, double[] coefficients, Rounding rounding) {
    double rate = rounding.rate(coefficients[0] / unit, unit);
    if (rate == 0) {
      return List.of();
    }
    return Effect.rule(
        where.conditions(),
        scale == Scale.FACTORS
            ? new Change.Ratio(solution, by.name(), rate)
            : new Change.PerUnit(solution, rate, by.name()));
  }
}
