package org.casewright.checking.gain;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.casewright.checking.gain.Calibrator.Observation;
import org.casewright.runtime.limits.ChanceModel;
import org.casewright.runtime.similarity.Retrieval;

/**
 * Logistic regression of being right on agreement and nearness. A prior settles what the answers do
 * not show, such as the worth of a split vote where each answer had one source.
 */
final class ChanceFit {
  /** For the intercept, agreement and nearness. */
  private static final double[] PRIOR = {0, 0.5, 1};

  private static final double PRIOR_WEIGHT = 1;
  private static final double SELDOM = 0.1;

  /** Texts so similar are on one subject, even where the cases are near copies of each other. */
  private static final double ALIKE = 0.5;

  private static final int MOST_ROUNDS = 100;
  private static final int SWEEPS = 1000;
  private static final double SETTLED = 1e-6;

  private ChanceFit() {}

  /**
   * @param hasText whether a text is compared. One about something else has no value out of range,
   *     and shows only in a similarity that hardly any case has.
   */
  static ChanceModel of(List<Observation> observed, boolean hasText) {
    double usualDistance =
        Retrieval.SOFTENING
            + observed.stream().mapToDouble(one -> 1 - one.similarity()).average().orElse(0);
    double[][] features =
        observed.stream()
            .map(
                one ->
                    new double[] {
                      1,
                      ChanceModel.agreement(one.disagreement()),
                      ChanceModel.nearness(one.similarity(), usualDistance)
                    })
            .toArray(double[][]::new);
    double[] weights = PRIOR.clone();
    for (int round = 0; round < MOST_ROUNDS; round++) {
      if (improve(weights, features, observed) < SETTLED) {
        break;
      }
    }
    double[] similarities =
        observed.stream().mapToDouble(Observation::similarity).sorted().toArray();
    double least =
        hasText ? Math.min(ALIKE, similarities[(int) (SELDOM * similarities.length)]) : 0;
    return new ChanceModel(weights[0], weights[1], weights[2], usualDistance, least);
  }

  /** One step of Newton's method, of at most 1 in each weight. Returns the greatest change. */
  private static double improve(double[] weights, double[][] features, List<Observation> observed) {
    int size = weights.length;
    double[] slope = new double[size];
    double[][] curvature = new double[size][size];
    for (int i = 0; i < size; i++) {
      slope[i] = PRIOR_WEIGHT * (PRIOR[i] - weights[i]);
      curvature[i][i] = PRIOR_WEIGHT;
    }
    for (int at = 0; at < features.length; at++) {
      double[] own = features[at];
      double chance = 1 / (1 + Math.exp(-weights[0] - weights[1] * own[1] - weights[2] * own[2]));
      for (int i = 0; i < size; i++) {
        slope[i] += ((observed.get(at).error() == 0 ? 1 : 0) - chance) * own[i];
        for (int j = 0; j < size; j++) {
          curvature[i][j] += chance * (1 - chance) * own[i] * own[j];
        }
      }
    }
    double[] next = minimum(weights, slope, curvature);
    double change =
        IntStream.range(0, size).mapToDouble(i -> Math.abs(next[i] - weights[i])).max().orElse(0);
    Arrays.setAll(weights, i -> weights[i] + (next[i] - weights[i]) / Math.max(1, change));
    return change;
  }

  /**
   * Of the quadratic, one weight at a time. Agreement and nearness never count against an answer.
   */
  private static double[] minimum(double[] start, double[] slope, double[][] curvature) {
    double[] next = start.clone();
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      for (int i = 0; i < next.length; i++) {
        double left = slope[i];
        for (int j = 0; j < next.length; j++) {
          left -= curvature[i][j] * (next[j] - start[j]);
        }
        next[i] = Math.max(i == 0 ? Double.NEGATIVE_INFINITY : 0, next[i] + left / curvature[i][i]);
      }
    }
    return next;
  }
}
