package org.casewright.discovery.find.numbers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.casewright.discovery.find.features.Feature;
import org.casewright.discovery.find.features.Literal;
import org.casewright.discovery.find.features.Quantiles;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Direction;

/** All the effects on offer for one solution, with their columns side by side for each case. */
final class Effects {
  private static final int KNOTS = 10;

  /** A curve for review has few points, and more cases bear a few more. */
  private static final int LEAST_PLAIN_KNOTS = 5;

  private static final int MOST_PLAIN_KNOTS = 8;
  private static final int CASES_A_KNOT = 500;
  private static final int STEPS = 6;
  private static final int MOST_COLUMNS = 400;

  private final Scale scale;
  private final RuleForms forms;
  private final Map<String, Direction> directions;
  private final List<Effect> effects = new ArrayList<>();
  private final int[] starts;

  /** By row and column; 0 where unknown. */
  private final float[][] values;

  /** 1 where known, else 0: multiplying by it is faster than branching. */
  private final float[][] known;

  /**
   * @param features the most telling first, since the last ones of a very wide table are passed
   *     over
   */
  Effects(
      CaseBase cases, Attribute solution, List<Feature> features, Scale scale, RuleForms forms) {
    this.directions = solution.directions();
    this.forms = forms;
    this.scale = scale;
    for (Feature feature : features) {
      if (effects.stream().mapToInt(Effect::width).sum() < MOST_COLUMNS) {
        offer(feature, cases.column(feature.attribute().name()));
      }
    }
    starts = new int[effects.size() + 1];
    for (int effect = 0; effect < effects.size(); effect++) {
      starts[effect + 1] = starts[effect] + effects.get(effect).width();
    }
    values = new float[cases.size()][width()];
    known = new float[cases.size()][width()];
    for (int row = 0; row < cases.size(); row++) {
      fill(row);
    }
  }

  Scale scale() {
    return scale;
  }

  RuleForms forms() {
    return forms;
  }

  int size() {
    return effects.size();
  }

  Effect get(int effect) {
    return effects.get(effect);
  }

  /** The sign that a declared direction demands of the coefficient, or 0 if it is free. */
  int sign(int effect, int column) {
    Direction direction = directions.get(get(effect).by().name());
    return direction == null
        ? 0
        : get(effect).risingSign(column) * (direction == Direction.RISES ? 1 : -1);
  }

  /** The effect's first column. */
  int start(int effect) {
    return starts[effect];
  }

  int width() {
    return starts[effects.size()];
  }

  /** By how much the target exceeds its sources, on average, in each column. */
  float[] differences(int target, int[] sources, double[] shares) {
    float[] sums = new float[width()];
    float[] own = values[target];
    for (int rank = 0; rank < sources.length; rank++) {
      float share = (float) shares[rank];
      float[] other = values[sources[rank]];
      float[] isKnown = known[sources[rank]];
      for (int column = 0; column < sums.length; column++) {
        sums[column] += share * isKnown[column] * (own[column] - other[column]);
      }
    }
    for (int column = 0; column < sums.length; column++) {
      sums[column] *= known[target][column];
    }
    return sums;
  }

  /** How far the coefficients move each source's solution. */
  double[] shifts(int target, int[] sources, double[] coefficients) {
    int[] used = new int[coefficients.length];
    int count = 0;
    for (int column = 0; column < coefficients.length; column++) {
      if (coefficients[column] * known[target][column] != 0) {
        used[count++] = column;
      }
    }
    double[] shifts = new double[sources.length];
    float[] own = values[target];
    for (int rank = 0; rank < sources.length; rank++) {
      float[] other = values[sources[rank]];
      float[] isKnown = known[sources[rank]];
      double shift = 0;
      for (int at = 0; at < count; at++) {
        int column = used[at];
        shift += coefficients[column] * (isKnown[column] * (own[column] - other[column]));
      }
      shifts[rank] = shift;
    }
    return shifts;
  }

  private void fill(int row) {
    for (int effect = 0; effect < size(); effect++) {
      for (int column = starts[effect]; column < starts[effect + 1]; column++) {
        double value = get(effect).value(row, column - starts[effect]);
        if (Double.isFinite(value)) {
          values[row][column] = (float) value;
          known[row][column] = 1;
        }
      }
    }
  }

  private void offer(Feature feature, Column column) {
    if (column instanceof NumberColumn numbers) {
      offerRanged(feature, numbers);
    } else if (scale == Scale.FACTORS && feature.names().size() > 1) {
      effects.add(new Effect.SymbolFactors(feature));
    } else {
      feature.splits().forEach(split -> effects.add(new Effect.Crossing(split, scale)));
    }
  }

  private void offerRanged(Feature feature, NumberColumn column) {
    Attribute by = feature.attribute();
    double[] points = column.points().clone();
    column.intervals().keySet().forEach(row -> points[row] = Double.NaN);
    Quantiles quantiles = Quantiles.of(by, points);
    if (forms == RuleForms.CONTINUOUS && scale == Scale.FACTORS) {
      List<Double> knots =
          quantiles.knots(
              Math.min(MOST_PLAIN_KNOTS, LEAST_PLAIN_KNOTS + points.length / CASES_A_KNOT));
      if (knots.size() > 1) {
        effects.add(new Effect.Curve(by, points, knots));
      }
    } else if (quantiles.distinct().length > 1) {
      if (scale == Scale.AMOUNTS || by.isPlainNumber() && quantiles.at(0) > 0) {
        // Centred, or single precision would lose the differences between large numbers.
        double centre = scale.of(quantiles.at(0.5));
        double[] scaled = Arrays.stream(points).map(point -> scale.of(point) - centre).toArray();
        effects.add(new Effect.Slope(by, scale, scaled, deviation(scaled)));
      } else if (quantiles.knots(2).size() == 2 && quantiles.distinct().length > 2) {
        effects.add(new Effect.Curve(by, points, quantiles.knots(2)));
      }
      if (scale == Scale.FACTORS) {
        effects.add(new Effect.Curve(by, points, quantiles.knots(KNOTS)));
      }
    }
    List<Literal> splits = forms == RuleForms.ANY ? feature.splits() : List.of();
    int stride = Math.max(1, splits.size() / STEPS);
    for (int split = stride / 2; split < splits.size(); split += stride) {
      effects.add(new Effect.Crossing(splits.get(split), scale));
    }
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
}
