package org.casewright.runtime.diagnosis.prepared;

import java.util.List;
import java.util.Optional;
import org.casewright.runtime.diagnosis.CandidateLimits;
import org.casewright.runtime.diagnosis.Settings;
import org.casewright.runtime.diagnosis.estimators.Calibration;

/**
 * What the user or the trials settled for one strategy.
 *
 * @param complete from the cases asked as they are
 * @param partial from the cases asked with a few of their findings; empty for the paper's
 *     strategies, which take every query as complete
 */
public record TunedStrategy(
    Settings settings, CandidateLimits limits, TrialFit complete, Optional<TrialFit> partial) {
  /**
   * How the estimators are heard for one kind of query.
   *
   * @param shares by area, those of its estimators, which add up to 1
   * @param cutOff the chance from which a diagnosis adds to a candidate's quality
   */
  public record EstimatorWeights(List<double[]> shares, Calibration calibration, double cutOff) {}

  /**
   * @param confidence from an answer's expected accuracy to the one that such answers had
   * @param mostConfidence what so many trials can promise
   */
  public record TrialFit(EstimatorWeights weights, Calibration confidence, double mostConfidence) {
    public double confidenceOf(double expectedAccuracy) {
      return Math.min(mostConfidence, confidence.apply(expectedAccuracy));
    }
  }
}
