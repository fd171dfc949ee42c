package org.casewright.diagnosis.reasoning;

import java.util.List;
import org.casewright.diagnosis.CandidateRanking;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.diagnosis.Strategy;

/** One strategy with its ensemble and its ranking: all that is needed to propose candidates. */
record Procedure(
    PreparedKnowledge knowledge,
    Strategy strategy,
    CandidateRanking ranking,
    Ensemble ensemble,
    DiagnosisOptions.CandidateLimits limits) {
  Consultation consult(QueryEstimates queryEstimates) {
    return new Consultation(knowledge, ensemble, queryEstimates);
  }

  /** The strategy's candidates, the best first. */
  List<ScoredCandidate> build(Consultation consultation) {
    return ScoredCandidate.ranked(
        new CandidateGenerator(consultation, limits, ranking).candidates(strategy),
        consultation,
        ranking);
  }

  /** The most similar whole cases, the best first. */
  List<ScoredCandidate> retrieve(Consultation consultation) {
    return ScoredCandidate.ranked(
        new CandidateGenerator(consultation, limits, ranking).wholeCases(),
        consultation,
        CandidateRanking.SIMILARITY);
  }
}
