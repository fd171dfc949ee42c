package org.casewright.diagnosis.reasoning;

import java.util.List;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.diagnosis.Ranking;
import org.casewright.diagnosis.Strategy;

/** One strategy with its panel and its ranking: all that is needed to propose candidates. */
record Procedure(
    Expertise expertise,
    Strategy strategy,
    Ranking ranking,
    Panel panel,
    DiagnosisOptions.Limits limits) {
  Consultation consult(Inquiry inquiry) {
    return new Consultation(expertise, panel, inquiry);
  }

  /** The strategy's candidates, the best first. */
  List<Proposal> build(Consultation consultation) {
    return Proposal.ranked(
        new Generator(consultation, limits, ranking).candidates(strategy), consultation, ranking);
  }

  /** The most similar whole cases, the best first. */
  List<Proposal> retrieve(Consultation consultation) {
    return Proposal.ranked(
        new Generator(consultation, limits, ranking).wholeCases(),
        consultation,
        Ranking.SIMILARITY);
  }
}
