package org.casewright.discovery.find.numbers;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.casewright.discovery.find.pairs.Pairing;

/**
 * A robust Bayesian regression of what retrieval gets wrong about each target on how the target
 * differs from its sources. Its residuals are thus the errors of the adapted answers.
 */
final class Regression {
  /** Beyond so many median residuals, an error counts by its size rather than by its square. */
  private static final double ROBUSTNESS = 1.5;

  /** Residuals below this share of the solution's spread are mere rounding. */
  private static final double LEAST_NOISE = 1e-3;

  /**
   * Neighbours are each other's sources, so so many residuals tell only as much as one of its own.
   */
  private static final double SHARING = 1.3;

  private final int[] targets;
  private final double[] errors;
  private final double[] importance;
  private final double spread;

  /** By target and column, how far the target exceeds its sources on average. */
  private final Map<Effect, float[][]> differences = new HashMap<>();

  private final double[] weights;
  private double[] residuals;

  /** The variance of a residual of weight 1. */
  private double noise;

  /**
   * @param errors by how much each target's solution exceeds the retrieved one, on the scale
   * @param spread the standard deviation of the solutions, on the scale
   */
  Regression(
      List<Effect> effects, Pairing pairs, double[] errors, double[] importance, double spread) {
    this.targets = pairs.targets();
    this.errors = errors;
    this.importance = importance;
    this.spread = spread;
    this.weights = new double[errors.length];
    this.residuals = errors;
    int[] rows = pairs.rows();
    effects.forEach(effect -> differences.put(effect, differences(effect, pairs, rows)));
    reweigh(0);
  }

  int[] targets() {
    return targets;
  }

  /** The usual size of a residual. */
  double usualError() {
    return Math.sqrt(noise);
  }

  /** What the target's squared residual counts, in units of noise. */
  double weight(int at) {
    return weights[at] / noise;
  }

  double residual(int at) {
    return residuals[at];
  }

  float[] differences(Effect effect, int at) {
    return Objects.requireNonNull(differences.get(effect))[at];
  }

  /** By target, how far the term moves its answer. */
  double[] shifts(Term term, double[] coefficients) {
    float[][] own = Objects.requireNonNull(differences.get(term.effect()));
    double[] shifts = new double[targets.length];
    for (int at : term.where().positionsAmong(targets)) {
      for (int column = 0; column < coefficients.length; column++) {
        shifts[at] += coefficients[column] * own[at][column];
      }
    }
    return shifts;
  }

  /** Fits the terms, and weighs the targets anew by what the terms leave unexplained. */
  TermFit refit(List<Term> terms) {
    TermFit fit = tryOut(terms);
    fit.obeySigns();
    residuals = residualsOf(fit);
    reweigh(fit.freedom());
    return fit;
  }

  /**
   * Whether the one fit lowers the errors of the other by twice the standard error of that gain.
   */
  boolean isClearlyBetter(TermFit one, TermFit other) {
    double[] own = residualsOf(one);
    double[] others = residualsOf(other);
    double[] gains = new double[own.length];
    Arrays.setAll(gains, at -> importance[at] * (Math.abs(others[at]) - Math.abs(own[at])));
    return Arrays.stream(gains).sum() > 2 * Effects.deviation(gains) * Math.sqrt(gains.length);
  }

  private double[] residualsOf(TermFit fit) {
    double[] left = errors.clone();
    fit.terms().forEach(term -> Gaussian.add(left, -1, shifts(term, fit.coefficients(term))));
    return left;
  }

  /** Fits the terms with the weights as they are. Their signs are not yet obeyed. */
  TermFit tryOut(List<Term> terms) {
    int width = terms.stream().mapToInt(Term::width).sum();
    double[][] curvature = new double[width][width];
    double[] pull = new double[width];

    List<float[][]> blocks =
        terms.stream().map(term -> Objects.requireNonNull(differences.get(term.effect()))).toList();
    double[] row = new double[pull.length];
    for (int at = 0; at < targets.length; at++) {
      int filled = 0;
      for (int term = 0; term < terms.size(); term++) {
        boolean fires = terms.get(term).where().holds(targets[at]);
        for (float difference : blocks.get(term)[at]) {
          row[filled++] = fires ? difference : 0;
        }
      }
      double weight = weight(at);
      Gaussian.add(pull, weight * errors[at], row);
      for (int column = 0; column < row.length; column++) {
        Gaussian.add(curvature[column], weight * row[column], row);
      }
    }
    return new TermFit(terms, curvature, pull, spread);
  }

  private static float[][] differences(Effect effect, Pairing pairs, int[] rows) {
    int width = effect.width();
    float[][] values = new float[rows[rows.length - 1] + 1][];
    for (int row : rows) {
      values[row] = new float[width];
      for (int column = 0; column < width; column++) {
        values[row][column] = (float) effect.value(row, column);
      }
    }
    float[][] sums = new float[pairs.size()][width];
    for (int at = 0; at < sums.length; at++) {
      float[] own = values[pairs.targets()[at]];
      int[] sources = pairs.sources()[at];
      for (int rank = 0; rank < sources.length; rank++) {
        float[] other = values[sources[rank]];
        float share = (float) pairs.shares()[at][rank];
        boolean fires = Float.isFinite(own[0] - other[0]);
        for (int column = 0; fires && column < width; column++) {
          sums[at][column] += share * (own[column] - other[column]);
        }
      }
    }
    return sums;
  }

  /**
   * @param freedom how many numbers were fitted, each of which makes the residuals look smaller
   */
  private void reweigh(double freedom) {
    double[] sizes = Arrays.stream(residuals).map(Math::abs).sorted().toArray();
    // Where most answers are exact, the median residual says nothing about the others.
    double typical =
        Math.max(sizes[sizes.length / 2], Arrays.stream(sizes).sum() / sizes.length / 2);
    double bend = ROBUSTNESS * Math.max(typical, LEAST_NOISE * spread);
    double squares = 0;
    double total = 0;
    for (int at = 0; at < residuals.length; at++) {
      double size = residuals[at] / bend;
      weights[at] = importance[at] / Math.sqrt(1 + size * size);
      squares += weights[at] * residuals[at] * weights[at] * residuals[at];
      total += weights[at];
    }
    double flattery = sizes.length / Math.max(1, sizes.length - freedom);
    noise = Math.max(SHARING * flattery * squares / total, Math.pow(LEAST_NOISE * spread, 2));
  }
}
