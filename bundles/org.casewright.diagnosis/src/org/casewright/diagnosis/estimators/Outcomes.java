package org.casewright.diagnosis.estimators;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.casewright.runtime.diagnosis.estimators.Calibration;

/** How often diagnoses with each score proved right, in held-out cases. */
public final class Outcomes {
  private static final int BINS = 200;

  /** The spread of the bell curve that keeps a few lucky cases from moving the cut-off. */
  private static final double BANDWIDTH = 0.04;

  private static final double LOWEST_CUT_OFF = 0.05;

  /** Hits assumed beforehand, so that a handful of cases leaves the cut-off near one half. */
  private static final int PRIOR_HITS = 3;

  private final double[] scores = new double[BINS];
  private final double[] hits = new double[BINS];
  private final double[] times = new double[BINS];
  private int present;

  /**
   * @param score NaN for a diagnosis that could not have been named
   */
  public void observe(double score, boolean right) {
    present += right ? 1 : 0;
    if (!Double.isNaN(score)) {
      // Most scores are tiny, so the bins are narrowest there.
      int bin = Math.min(BINS - 1, (int) (Math.sqrt(score) * BINS));
      scores[bin] += score;
      hits[bin] += right ? 1 : 0;
      times[bin]++;
    }
  }

  public Calibration calibration() {
    return CalibrationFit.of(mean(scores), mean(hits), times);
  }

  /**
   * The calibrated chance from which naming a diagnosis pays in micro-averaged F1. For exact
   * chances that is half the best F1; this is the mean of that and the cut-off that did best.
   */
  public double cutOff(Calibration calibration) {
    double[] chances = Arrays.stream(mean(scores)).map(calibration::apply).toArray();
    double best = 0.5;
    double highest = f1(chances, best);
    for (int percent = 49; percent >= 100 * LOWEST_CUT_OFF; percent--) {
      double f1 = f1(chances, percent / 100.0);
      if (f1 > highest) {
        highest = f1;
        best = percent / 100.0;
      }
    }
    return (best + highest / 2) / 2;
  }

  private double f1(double[] chances, double cutOff) {
    double right = PRIOR_HITS;
    double named = PRIOR_HITS;
    for (int bin = 0; bin < BINS; bin++) {
      double share = Calibration.chanceOf((chances[bin] - cutOff) / (BANDWIDTH * cutOff));
      right += share * hits[bin];
      named += share * times[bin];
    }
    return 2 * right / (named + present + PRIOR_HITS);
  }

  private double[] mean(double[] sums) {
    return IntStream.range(0, BINS)
        .mapToDouble(bin -> times[bin] == 0 ? 0 : sums[bin] / times[bin])
        .toArray();
  }
}
