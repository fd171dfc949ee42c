package org.casewright.discovery.find.numbers;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GaussianTest {
  /** The naive way to set a coefficient to 0 is to solve again without it. */
  @Test
  void conditioningEqualsFittingWithoutTheCoefficient() {
    Random random = new Random(1);
    for (int size = 2; size < 12; size++) {
      double[][] curvature = new double[size][size];
      for (int row = 0; row < 3 * size; row++) {
        double[] values = random.doubles(size, -1, 1).toArray();
        for (int at = 0; at < size; at++) {
          Gaussian.add(curvature[at], values[at], values);
        }
      }
      double[] pull = random.doubles(size, -5, 5).toArray();
      int last = size - 1;
      double[] whole = descend(curvature, pull, size);
      double[] without = descend(curvature, pull, last);
      Gaussian fitted = Gaussian.ofLoss(curvature, pull);
      double[] only = Gaussian.only(last, size);
      assertEquals(
          Gaussian.dot(whole, 0, pull) - Gaussian.dot(without, 0, pull),
          fitted.cost(0, only),
          1e-6);
      fitted.impose(0, only);
      assertArrayEquals(
          without, IntStream.range(0, size).mapToDouble(fitted::mean).toArray(), 1e-6);
    }
  }

  /** The least loss with only the first so many coefficients, by turning one at a time. */
  private static double[] descend(double[][] curvature, double[] pull, int free) {
    double[] coefficients = new double[pull.length];
    for (int step = 0; step < 2000 * free; step++) {
      int at = step % free;
      coefficients[at] +=
          (pull[at] - Gaussian.dot(curvature[at], 0, coefficients)) / curvature[at][at];
    }
    return coefficients;
  }
}
