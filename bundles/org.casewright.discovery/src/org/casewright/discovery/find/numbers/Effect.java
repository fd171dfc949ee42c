package org.casewright.discovery.find.numbers;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.casewright.discovery.find.features.Conjunction;
import org.casewright.discovery.find.features.Feature;
import org.casewright.discovery.find.features.Literal;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Symbols;

/**
 * One form that a rule's change can take. It moves the solution by coefficients times the
 * differences between target and source in a few columns.
 */
sealed interface Effect {
  int DIGITS = 3;

  Attribute by();

  default int width() {
    return 1;
  }

  /** The row's value in a column, or NaN if the rule cannot fire on it. */
  double value(int row, int column);

  /** The sign of a column's coefficient that makes the solution rise with the attribute. */
  default int risingSign(int column) {
    return 1;
  }

  /** How large a coefficient is expected to be, in standard deviations of the solution. */
  double spread();

  /** How many rules it takes to state. */
  default int cost() {
    return 1;
  }

  List<Rule> rules(String solution, Conjunction conjunction, double[] coefficients);

  private static Rule rule(List<Condition> conditions, Change change) {
    return Rule.of("", conditions, List.of(change), "");
  }

  private static boolean isYes(Feature feature, int bin) {
    return feature.names().indexOf(Symbols.YES.toString()) == bin;
  }

  private static double factor(double effect) {
    return Numbers.round(Math.exp(effect), effect < 0 ? DIGITS : DIGITS + 1);
  }

  /**
   * So much per unit of difference, or in proportion to a ratio.
   *
   * @param points the attribute's values on the scale
   * @param unit their standard deviation
   */
  record Slope(Attribute by, Scale scale, double[] points, double unit) implements Effect {
    private static final double SLOPE_SPREAD = 0.5;

    @Override
    public double value(int row, int column) {
      return points[row] / unit;
    }

    @Override
    public double spread() {
      return SLOPE_SPREAD;
    }

    @Override
    public List<Rule> rules(String solution, Conjunction conjunction, double[] coefficients) {
      double slope = Numbers.round(coefficients[0] / unit, DIGITS);
      return List.of(
          rule(
              conjunction.conditions(),
              scale == Scale.FACTORS
                  ? new Change.Ratio(solution, by.name(), slope)
                  : new Change.PerUnit(solution, slope, by.name())));
    }
  }

  /**
   * A curve of factors. Each column is the rise from one knot to the next, which keeps it smooth.
   */
  record Curve(Attribute by, double[] points, List<Double> knots) implements Effect {
    private static final double CURVE_SPREAD = 0.4;

    /**
     * Rules interpolate factors, not their logarithms, so a steeper rise needs knots in between.
     */
    private static final double STEEPEST = 0.3;

    @Override
    public int width() {
      return knots.size() - 1;
    }

    @Override
    public double value(int row, int column) {
      double low = knots.get(column);
      return Math.max(0, Math.min(1, (points[row] - low) / (knots.get(column + 1) - low)));
    }

    @Override
    public double spread() {
      return CURVE_SPREAD / Math.sqrt(width());
    }

    @Override
    public List<Rule> rules(String solution, Conjunction conjunction, double[] coefficients) {
      List<Change.Knot> curve = new ArrayList<>(List.of(new Change.Knot(knots.get(0), 1)));
      double height = 0;
      for (int column = 0; column < width(); column++) {
        double low = knots.get(column);
        double run = knots.get(column + 1) - low;
        int parts = (int) Math.min(4, Math.ceil(Math.abs(coefficients[column]) / STEEPEST));
        for (int part = 1; part < parts; part++) {
          double exact = low + run * part / parts;
          double at =
              low == Math.rint(low) && run == Math.rint(run) && Math.abs(exact) < 1000
                      || by.kind().isWhole()
                  ? Math.rint(exact)
                  : Numbers.round(exact, DIGITS);
          if (at > curve.get(curve.size() - 1).at() && at < low + run) {
            curve.add(
                new Change.Knot(at, factor(height + coefficients[column] * (at - low) / run)));
          }
        }
        height += coefficients[column];
        curve.add(new Change.Knot(knots.get(column + 1), factor(height)));
      }
      // A curve is flat beyond its ends anyway.
      while (curve.size() > 2 && curve.get(0).height() == curve.get(1).height()) {
        curve.remove(0);
      }
      while (curve.size() > 2
          && curve.get(curve.size() - 1).height() == curve.get(curve.size() - 2).height()) {
        curve.remove(curve.size() - 1);
      }
      return List.of(
          rule(conjunction.conditions(), new Change.FactorCurve(solution, by.name(), curve)));
    }
  }

  /** A factor for each symbol. */
  record SymbolFactors(Feature feature) implements Effect {
    private static final double TABLE_SPREAD = 0.2;

    @Override
    public Attribute by() {
      return feature.attribute();
    }

    @Override
    public int width() {
      return feature.names().size();
    }

    @Override
    public double value(int row, int column) {
      return feature.bins()[row] >= width() ? Double.NaN : feature.bins()[row] == column ? 1 : 0;
    }

    @Override
    public int risingSign(int column) {
      return isYes(feature, column) ? 1 : -1;
    }

    @Override
    public double spread() {
      return TABLE_SPREAD;
    }

    @Override
    public List<Rule> rules(String solution, Conjunction conjunction, double[] coefficients) {
      Map<String, Double> factors = new LinkedHashMap<>();
      IntStream.range(0, width())
          .boxed()
          .sorted(Comparator.comparingDouble(bin -> coefficients[bin]))
          .forEach(bin -> factors.put(feature.names().get(bin), factor(coefficients[bin])));
      return List.of(
          rule(conjunction.conditions(), new Change.FactorTable(solution, by().name(), factors)));
    }
  }

  /** A fixed factor or amount for coming to pass a test, and its reverse for ceasing to. */
  record Crossing(Literal literal, Scale scale) implements Effect {
    private static final double CROSSING_SPREAD = 0.4;

    @Override
    public Attribute by() {
      return literal.feature().attribute();
    }

    @Override
    public double value(int row, int column) {
      return literal.feature().bins()[row] == Feature.UNKNOWN
          ? Double.NaN
          : literal.holds(row) ? 1 : 0;
    }

    @Override
    public int risingSign(int column) {
      int lowest = Long.numberOfTrailingZeros(literal.mask());
      return (literal.feature().isOrdered() ? lowest > 0 : isYes(literal.feature(), lowest))
          ? 1
          : -1;
    }

    @Override
    public double spread() {
      return CROSSING_SPREAD;
    }

    @Override
    public int cost() {
      return 2;
    }

    @Override
    public List<Rule> rules(String solution, Conjunction conjunction, double[] coefficients) {
      List<Rule> rules = new ArrayList<>();
      for (Literal to : List.of(literal, literal.negated())) {
        double effect = to == literal ? coefficients[0] : -coefficients[0];
        if (!conjunction.and(to).isEmpty()) {
          rules.add(
              rule(
                  conjunction.conditions(to.negated(), to),
                  scale == Scale.FACTORS
                      ? new Change.Factor(solution, factor(effect))
                      : new Change.Amount(solution, Numbers.round(effect, DIGITS))));
        }
      }
      return rules;
    }
  }
}
