package org.casewright.engine.solve;

import java.util.List;
import java.util.Optional;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.demands.Demand;
import org.casewright.runtime.limits.QualifiedAnswer;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.solve.RankedCase;
import org.casewright.runtime.solve.Source;

/**
 * All that is reported of one query.
 *
 * @param unhandled the attributes on which the best source differs, and no rule made up for it
 * @param nearest as many cases as were asked for, the most similar first
 * @param objection why the ontology rules the query out, if it does
 */
public record QueryResult(
    QualifiedAnswer answer,
    List<String> unhandled,
    List<RankedCase> nearest,
    Optional<Diagnostic> objection) {
  public List<String> sources() {
    return answer.proposal().sources().stream().map(Source::id).toList();
  }

  public List<String> rules() {
    return answer.proposal().rules().stream().map(Rule::name).toList();
  }

  /** That of the best source; NaN without any. */
  public double similarity() {
    List<Source> sources = answer.proposal().sources();
    return sources.isEmpty() ? Double.NaN : sources.get(0).similarity();
  }

  /** The demands that no case meets together, as they were written. */
  public List<String> unmet() {
    return answer.proposal().unmet().stream().map(Demand::text).toList();
  }
}
