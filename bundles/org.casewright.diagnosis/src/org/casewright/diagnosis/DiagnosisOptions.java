package org.casewright.diagnosis;

import java.util.Optional;
import org.casewright.runtime.diagnosis.CandidateLimits;
import org.casewright.runtime.diagnosis.CandidateRanking;
import org.casewright.runtime.diagnosis.Strategy;

/**
 * What a user may settle about diagnosing. Whatever is empty is chosen from the cases.
 *
 * @param threshold the similarity that a candidate needs to solve a query
 * @param reuseThreshold the similarity from which a whole case is reused and no candidate is built
 * @param leastFindings the findings that a subcase needs to be kept
 * @param dropHealthy whether subcases without a diagnosis are dropped, as in the paper
 */
public record DiagnosisOptions(
    Strategy strategy,
    Optional<CandidateRanking> ranking,
    Optional<Double> threshold,
    Optional<Double> reuseThreshold,
    CandidateLimits limits,
    Optional<Integer> leastFindings,
    boolean dropHealthy) {
  public static final DiagnosisOptions DEFAULT =
      new DiagnosisOptions(
          Strategy.AUTO,
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          CandidateLimits.DEFAULT,
          Optional.empty(),
          false);

  /** Whether one of the paper's own strategies is named, which keep to its equations. */
  public boolean isOfPaper() {
    return strategy != Strategy.AUTO && strategy != Strategy.COMBINED;
  }

  public DiagnosisOptions with(Strategy other) {
    return new DiagnosisOptions(
        other, ranking, threshold, reuseThreshold, limits, leastFindings, dropHealthy);
  }

  public DiagnosisOptions with(CandidateRanking other) {
    return new DiagnosisOptions(
        strategy,
        Optional.of(other),
        threshold,
        reuseThreshold,
        limits,
        leastFindings,
        dropHealthy);
  }

  public DiagnosisOptions with(CandidateLimits other) {
    return new DiagnosisOptions(
        strategy, ranking, threshold, reuseThreshold, other, leastFindings, dropHealthy);
  }

  public DiagnosisOptions withThreshold(double other) {
    return new DiagnosisOptions(
        strategy, ranking, Optional.of(other), reuseThreshold, limits, leastFindings, dropHealthy);
  }
}
