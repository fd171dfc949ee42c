package org.casewright.checking.diagnose;

import java.util.Optional;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.diagnosis.preparation.KnowledgeCache;
import org.casewright.domain.Domain;
import org.casewright.runtime.Progress;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.diagnosis.DiagnosisAnswer;
import org.casewright.runtime.diagnosis.cases.Solutions;
import org.casewright.runtime.diagnosis.reasoning.Diagnoser;
import org.casewright.runtime.vocabulary.Description;

/** Runs the tests that diagnose, under the default options. It prepares for the first of them. */
public final class DiagnosisTests {
  private final Domain domain;
  private Optional<Diagnoser> prepared = Optional.empty();

  public DiagnosisTests(Domain domain) {
    this.domain = domain;
  }

  /** The solution that states the query's diagnoses; empty if it is unsolved. */
  public Description solutionOf(StatedQuery query, Progress progress) {
    Diagnoser diagnoser =
        prepared.orElseGet(
            () ->
                Diagnoser.of(
                    DomainPreparation.of(
                        domain, DiagnosisOptions.DEFAULT, KnowledgeCache.ofUser(), progress),
                    domain.cases()));
    prepared = Optional.of(diagnoser);
    DiagnosisAnswer answer = diagnoser.answer(query, domain.entailment(), progress);
    return answer.isSolved()
        ? new Solutions(domain.vocabulary()).solutionOf(answer.names())
        : Description.EMPTY;
  }
}
