package org.casewright.checking;

import java.util.BitSet;
import java.util.List;
import org.casewright.domain.Domain;
import org.casewright.rules.compose.Covering;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.Progress;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Matcher;
import org.casewright.runtime.rules.Rule;

/** Which of a domain's rules cover which. Safe for any thread. */
public final class RuleCoverage {
  private final List<Covering.Measured> rules;
  private final Covering covering;

  public RuleCoverage(Domain domain) {
    Regions logic = new Regions(domain.cases());
    CaseMatcher matcher = new CaseMatcher(domain.cases());
    rules = Covering.Measured.ofAll(domain.knowledge().rules(), logic, matcher);
    covering = new Covering(rules, logic, matcher, domain.entailment());
  }

  /** The other rules that this one covers alone. */
  public List<Rule> coveredBy(Rule general, Progress progress) {
    BitSet only = positionOf(general);
    return rules.stream()
        .filter(
            other -> {
              progress.checkCancelled();
              return !other.profile().name().equals(general.name())
                  && !covering.derive(other, only, 1).isEmpty();
            })
        .map(other -> other.profile().rule())
        .toList();
  }

  /** The other rule that covers this one, or the steps of a composite that does; else none. */
  public List<Rule> derivation(Rule rule) {
    BitSet own = positionOf(rule);
    BitSet others = BitSets.andNot(BitSets.all(rules.size()), own);
    return own.stream()
        .boxed()
        .flatMap(
            position -> covering.derive(rules.get(position), others, Covering.MOST_STEPS).stream())
        .map(step -> rules.get(step).profile().rule())
        .toList();
  }

  /** Empty for a rule that can never fire. */
  private BitSet positionOf(Rule rule) {
    return Matcher.rowsWhere(
        rules.size(), position -> rules.get(position).profile().name().equals(rule.name()));
  }
}
