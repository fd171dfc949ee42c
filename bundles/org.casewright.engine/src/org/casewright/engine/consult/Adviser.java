package org.casewright.engine.consult;

import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.domain.Domain;
import org.casewright.domain.solve.Solving;
import org.casewright.engine.diagnose.Consultant;
import org.casewright.runtime.Progress;
import org.casewright.runtime.solve.Answer;
import org.casewright.runtime.vocabulary.Description;

/** Answers one domain's problems in one way. Preparing it may take a while. Safe for any thread. */
@FunctionalInterface
public interface Adviser {
  Reply answer(Description problem, Progress progress);

  static Adviser prepare(Domain domain, Purpose purpose, Progress progress) {
    if (purpose == Purpose.DIAGNOSE) {
      return new DiagnosisAdviser(Consultant.prepare(domain, DiagnosisOptions.DEFAULT, progress));
    }
    Solving solving = new Solving(domain, true);
    return (problem, solvingProgress) -> {
      Answer answer = solving.solve(problem, solvingProgress);
      return new Reply(problem, answer.solution(), solving.explain(answer, true));
    };
  }
}
