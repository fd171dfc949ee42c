package org.casewright.discovery.find.numbers;

import java.util.Arrays;

/**
 * A normal distribution of coefficients. Every simplification of a rule sets some weighted sum of
 * them to 0, so conditioning tells what it costs, with all other coefficients making up for it.
 */
final class Gaussian {
  private final double[] mean;
  private final double[][] covariance;

  /** Takes over the arrays. */
  Gaussian(double[] mean, double[][] covariance) {
    this.mean = mean;
    this.covariance = covariance;
  }

  /** That of a quadratic loss with this curvature, and this pull at 0. */
  static Gaussian ofLoss(double[][] curvature, double[] pull) {
    double[][] covariance = inverse(curvature);
    return new Gaussian(
        Arrays.stream(covariance).mapToDouble(row -> dot(row, 0, pull)).toArray(), covariance);
  }

  /** Of a positive definite matrix, by Gauss and Jordan. */
  static double[][] inverse(double[][] matrix) {
    double[][] rows = Arrays.stream(matrix).map(double[]::clone).toArray(double[][]::new);
    for (int pivot = 0; pivot < rows.length; pivot++) {
      double[] own = rows[pivot];
      double scale = 1 / own[pivot];
      own[pivot] = 1;
      Arrays.setAll(own, column -> own[column] * scale);
      for (double[] row : rows) {
        if (row != own) {
          double factor = row[pivot];
          row[pivot] = 0;
          add(row, -factor, own);
        }
      }
    }
    return rows;
  }

  double mean(int at) {
    return mean[at];
  }

  double covariance(int first, int second) {
    return covariance[first][second];
  }

  /** Of so many coefficients from a first one on. */
  Gaussian marginal(int first, int count) {
    return new Gaussian(
        Arrays.copyOfRange(mean, first, first + count),
        Arrays.stream(covariance, first, first + count)
            .map(row -> Arrays.copyOfRange(row, first, first + count))
            .toArray(double[][]::new));
  }

  /** Of the weighted sum of the coefficients from a first one on. */
  double variance(int first, double[] weights) {
    double variance = 0;
    for (int at = 0; at < weights.length; at++) {
      variance += weights[at] * dot(covariance[first + at], first, weights);
    }
    return variance;
  }

  /** By how much the loss rises if that sum must be 0: the square of its standard score. */
  double cost(int first, double[] weights) {
    double variance = variance(first, weights);
    return variance > 0 ? Math.pow(dot(mean, first, weights), 2) / variance : 0;
  }

  /** Conditions on that sum being 0. */
  void impose(int first, double[] weights) {
    double variance = variance(first, weights);
    if (variance > 0) {
      double[] shared =
          Arrays.stream(covariance).mapToDouble(row -> dot(row, first, weights)).toArray();
      add(mean, -dot(mean, first, weights) / variance, shared);
      for (int at = 0; at < mean.length; at++) {
        add(covariance[at], -shared[at] / variance, shared);
      }
    }
  }

  /** The weights that pick one of so many coefficients. */
  static double[] only(int at, int count) {
    double[] weights = new double[count];
    weights[at] = 1;
    return weights;
  }

  static void add(double[] sums, double factor, double[] values) {
    for (int at = 0; factor != 0 && at < sums.length; at++) {
      sums[at] += factor * values[at];
    }
  }

  static double dot(double[] values, int first, double[] weights) {
    double sum = 0;
    for (int at = 0; at < weights.length; at++) {
      sum += values[first + at] * weights[at];
    }
    return sum;
  }
}
