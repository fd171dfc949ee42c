package org.casewright.runtime.diagnosis.reasoning;

import java.util.List;
import org.casewright.runtime.diagnosis.CandidateLimits;
import org.casewright.runtime.diagnosis.CandidateRanking;
import org.casewright.runtime.diagnosis.Strategy;

/** One strategy with its ensemble and its ranking: all that is needed to propose candidates. */
public record Procedure(
    DiagnosticModel model,
    Strategy strategy,
    CandidateRanking ranking,
    Ensemble ensemble,
    CandidateLimits limits) {
  public Consultation consult(QueryEstimates queryEstimates) {
    return consult(queryEstimates, DiagnosisDemands.NONE);
  }

  Consultation consult(QueryEstimates queryEstimates, DiagnosisDemands demands) {
    return new Consultation(model, ensemble, queryEstimates, demands);
  }

  /** The strategy's candidates, the best first. */
  public List<ScoredCandidate> build(Consultation consultation) {
    return ScoredCandidate.ranked(
        new CandidateGenerator(consultation, limits, ranking).candidates(strategy),
        consultation,
        ranking);
  }

  /** The most similar whole cases, the best first. */
  public List<ScoredCandidate> retrieve(Consultation consultation) {
    return ScoredCandidate.ranked(
        new CandidateGenerator(consultation, limits, ranking).wholeCases(),
        consultation,
        CandidateRanking.SIMILARITY);
  }
}
