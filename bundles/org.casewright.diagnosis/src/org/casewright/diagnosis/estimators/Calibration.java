package org.casewright.diagnosis.estimators;

import java.util.Arrays;

/**
 * Maps a score from 0 to 1 to how often such scores proved right: a line between their log-odds.
 */
public record Calibration(double slope, double shift) {
  public static final Calibration NONE = new Calibration(1, 0);

  private static final double EDGE = 1e-3;
  private static final int NEWTON_STEPS = 25;
  private static final double LEAST_SLOPE = 0.05;

  /** Pulls towards {@link #NONE} about as hard as a few cases would. */
  private static final double PRIOR = 1;

  /** Fits outcomes from 0 to 1 that were observed for the scores, so many times each. */
  public static Calibration fit(double[] scores, double[] outcomes, double[] times) {
    double[] logOdds = Arrays.stream(scores).map(Calibration::logOddsOf).toArray();
    double slope = 1;
    double shift = 0;
    for (int step = 0; step < NEWTON_STEPS; step++) {
      double bySlope = PRIOR * (1 - slope);
      double byShift = -PRIOR * shift;
      double slopeSlope = PRIOR;
      double slopeShift = 0;
      double shiftShift = PRIOR;
      for (int at = 0; at < scores.length; at++) {
        double chance = chanceOf(slope * logOdds[at] + shift);
        double error = times[at] * (outcomes[at] - chance);
        double curvature = times[at] * chance * (1 - chance);
        bySlope += error * logOdds[at];
        byShift += error;
        slopeSlope += curvature * logOdds[at] * logOdds[at];
        slopeShift += curvature * logOdds[at];
        shiftShift += curvature;
      }
      double determinant = slopeSlope * shiftShift - slopeShift * slopeShift;
      double slopeChange = (shiftShift * bySlope - slopeShift * byShift) / determinant;
      double shiftChange = (slopeSlope * byShift - slopeShift * bySlope) / determinant;
      // Far from the optimum a full step of Newton's method can overshoot.
      double damping = Math.max(1, 4 * Math.abs(slopeChange) + Math.abs(shiftChange));
      slope += slopeChange / damping;
      shift += shiftChange / damping;
    }
    return new Calibration(Math.max(LEAST_SLOPE, slope), shift);
  }

  public double apply(double score) {
    return chanceOf(slope * logOddsOf(score) + shift);
  }

  static double chanceOf(double logOdds) {
    return 1 / (1 + Math.exp(-logOdds));
  }

  static double logOddsOf(double chance) {
    return Math.log((chance + EDGE) / (1 - chance + EDGE));
  }
}
