package org.casewright.engine.consult;

import java.util.List;
import java.util.Optional;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.diagnosis.Question;
import org.casewright.runtime.solve.Explanation;

/**
 * All that a consultation shows of one query.
 *
 * @param headlines that state the answer
 * @param reasons the cautions, and the cases and rules that the answer rests on
 * @param details all that happened, to be read in place of the reasons
 * @param question the finding that is most worth asking for, if any is
 */
public record Reply(
    StatedQuery query,
    BareAnswer answer,
    List<Headline> headlines,
    List<Explanation> reasons,
    List<Explanation> details,
    List<ComparedCase> nearest,
    Optional<Question> question) {
  /**
   * @param certainty its interval, chance or confidence; empty if it has none
   */
  public record Headline(String text, String certainty) {}
}
