package org.casewright.engine.consult;

import java.util.OptionalDouble;
import org.casewright.checking.gain.Calibrator;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.domain.Domain;
import org.casewright.domain.solve.Solving;
import org.casewright.engine.diagnose.Consultant;
import org.casewright.runtime.Progress;
import org.casewright.runtime.limits.AnswerWords;
import org.casewright.runtime.limits.QualifiedAnswer;
import org.casewright.runtime.limits.Qualifier;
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
    Qualifier qualifier =
        new Qualifier(
            solving.solver(),
            Calibrator.calibrate(solving.solver(), progress),
            OptionalDouble.empty());
    AnswerWords words = new AnswerWords(solving.solver());
    return (problem, solvingProgress) -> {
      QualifiedAnswer answer = qualifier.qualify(problem, solving.solve(problem, solvingProgress));
      return new Reply(problem, words.rounded(answer), words.explain(answer, true));
    };
  }
}
