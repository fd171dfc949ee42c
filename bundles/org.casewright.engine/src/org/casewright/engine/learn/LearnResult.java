package org.casewright.engine.learn;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.casewright.checking.gain.Gain;
import org.casewright.domain.Domain;
import org.casewright.domain.decisions.CaseDecision;
import org.casewright.reports.ResultTable;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;

/**
 * What learning made of a domain.
 *
 * @param domain with its learned weights, similarities, retrieval and rules replaced
 * @param setAside the decisions that keep cases with a stray number from being retrieved
 * @param cases how many it was learned from
 * @param gains by name, what each learned rule does to the held-out answers
 * @param isKept whether what was learned before has stayed
 * @param diagnostics what the user should know about the result
 */
public record LearnResult(
    Domain domain,
    List<CaseDecision> setAside,
    int cases,
    Map<String, Gain> gains,
    boolean isKept,
    List<Diagnostic> diagnostics) {
  public List<Rule> learnedRules() {
    return domain.knowledge().rules().stream().filter(Rule::learned).toList();
  }

  /** As in {@code Learned 12 rules from 768 cases, for up to 8 neighbours.} */
  public String summary() {
    int learned = learnedRules().size();
    int accepted = domain.knowledge().rules().size() - learned;
    return (isKept
            ? "Kept " + Numbers.count(learned, "learned rule") + " on "
            : "Learned " + Numbers.count(learned, "rule") + " from ")
        + Numbers.count(cases, "case")
        + ", for retrieval of "
        + Numbers.count(domain.knowledge().retrieval().neighbours(), "neighbour")
        + (accepted == 0 ? "." : ", and kept " + Numbers.count(accepted, "accepted rule") + ".");
  }

  /** The learned rules with their evidence, and their gain as a share of the error. */
  public ResultTable table() {
    return new ResultTable(
        "",
        List.of("rule", "pairs", "confidence", "explanation", "gain"),
        learnedRules().stream()
            .map(
                rule -> {
                  Evidence evidence = rule.evidence().orElseThrow();
                  return List.<Object>of(
                      rule.name(),
                      evidence.pairs(),
                      Numbers.round(evidence.confidence(), 2),
                      rule.explanation(),
                      Numbers.round(Objects.requireNonNull(gains.get(rule.name())).share(), 2));
                })
            .toList());
  }
}
