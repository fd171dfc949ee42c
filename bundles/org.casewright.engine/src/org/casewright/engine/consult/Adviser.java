package org.casewright.engine.consult;

import java.util.List;
import java.util.OptionalDouble;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.domain.Domain;
import org.casewright.engine.diagnose.Consultant;
import org.casewright.engine.solve.Answering;
import org.casewright.engine.solve.QueryResult;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.demands.StatedQuery;

/** Answers one domain's problems in one way. Preparing it may take a while. Safe for any thread. */
@FunctionalInterface
public interface Adviser {
  /**
   * @param listed how many of the nearest cases to list
   */
  Reply answer(StatedQuery query, int listed, Progress progress);

  static Adviser prepare(Domain domain, Purpose purpose, Progress progress) {
    if (purpose == Purpose.DIAGNOSE) {
      return new DiagnosisAdviser(Consultant.prepare(domain, DiagnosisOptions.DEFAULT, progress));
    }
    Answering answering = new Answering(domain, true, OptionalDouble.empty(), progress);
    return (query, listed, solvingProgress) -> {
      QueryResult result = answering.answer(query, listed, solvingProgress);
      if (result.objection().isPresent()) {
        throw new InputException(List.of(result.objection().get()));
      }
      return new Reply(
          query.problem(),
          answering.words().rounded(result.answer()),
          answering.outline(result, true));
    };
  }
}
