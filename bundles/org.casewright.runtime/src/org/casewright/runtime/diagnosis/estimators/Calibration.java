package org.casewright.runtime.diagnosis.estimators;

/**
 * Maps a score from 0 to 1 to how often such scores proved right: a line between their log-odds.
 */
public record Calibration(double slope, double shift) {
  public static final Calibration NONE = new Calibration(1, 0);

  private static final double EDGE = 1e-3;

  public double apply(double score) {
    return chanceOf(slope * logOddsOf(score) + shift);
  }

  public static double chanceOf(double logOdds) {
    return 1 / (1 + Math.exp(-logOdds));
  }

  public static double logOddsOf(double chance) {
    return Math.log((chance + EDGE) / (1 - chance + EDGE));
  }
}
