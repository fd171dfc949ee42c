package org.casewright.discovery.learn;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.casewright.core.pairs.Pairs;
import org.casewright.discovery.find.ExplanationDrafts;
import org.casewright.discovery.find.pairs.Pairing;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.rules.itemsets.RuleNames;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;

/** Gives learned rules their names, evidence and explanations. */
final class RuleWriter {
  private RuleWriter() {}

  /**
   * The accepted rules, then those of the learned ones that fire on some pair.
   *
   * @param met the pairs of neighbours on which evidence is counted
   */
  static List<Rule> finish(List<Rule> learned, List<Rule> accepted, CaseBase cases, Pairing met) {
    Pairs pairs = met.flattened();
    CaseMatcher matcher = new CaseMatcher(cases);
    ExplanationDrafts reasons = new ExplanationDrafts(matcher);
    List<Rule> rules = new ArrayList<>(accepted);
    Set<String> names = new HashSet<>(accepted.stream().map(Rule::name).toList());
    int lowest = Math.min(0, accepted.stream().mapToInt(Rule::priority).min().orElse(0));
    for (Rule rule :
        learned.parallelStream()
            .map(rule -> rule.withEvidence(evidence(rule, matcher, pairs)))
            .toList()) {
      if (rule.evidence().orElseThrow().pairs() > 0) {
        Rule named = rule.withName(RuleNames.name(rule, names)).because(reasons.of(rule, rules));
        names.add(named.name());
        rules.add(
            named.withPriority(rule.priority() < 0 ? rule.priority() + lowest : 0).asLearned());
      }
    }
    return rules;
  }

  /**
   * One half of a numeric step must stay with the other, even if no neighbours cross it that way.
   */
  private static Evidence evidence(Rule rule, CaseMatcher matcher, Pairs pairs) {
    Evidence near = matcher.evidence(rule, pairs);
    return near.pairs() == 0 && Shift.isNumeric(rule.changes().get(0))
        ? matcher.evidence(rule)
        : near;
  }
}
