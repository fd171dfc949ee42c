package org.casewright.diagnosis.estimators;

import java.util.Arrays;
import org.casewright.runtime.diagnosis.estimators.Calibration;

/** Fits a calibration by logistic regression. */
public final class CalibrationFit {
  private static final int NEWTON_STEPS = 25;
  private static final double LEAST_SLOPE = 0.05;

  /** Pulls towards {@link Calibration#NONE} about as hard as a few cases would. */
  private static final double PRIOR = 1;

  private CalibrationFit() {}

  /** Fits outcomes from 0 to 1 that were observed for the scores, so many times each. */
  public static Calibration of(double[] scores, double[] outcomes, double[] times) {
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
        double chance = Calibration.chanceOf(slope * logOdds[at] + shift);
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
}
