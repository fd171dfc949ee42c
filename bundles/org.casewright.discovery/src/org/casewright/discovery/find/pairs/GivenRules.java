package org.casewright.discovery.find.pairs;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Value;

/** The rules that the analyst stands by. Learning starts from what they make of each source. */
public final class GivenRules {
  private final RuleSet rules;
  private final List<Rule> disabled;
  private final Set<String> changed = new HashSet<>();
  private final List<RuleSet.MatchedSource> sources = new ArrayList<>();
  private final List<RuleSet.MatchedTarget> targets = new ArrayList<>();

  public GivenRules(CaseBase cases, List<Rule> accepted, List<Rule> disabled) {
    this.disabled = disabled;
    rules = new RuleSet(cases.vocabulary(), accepted);
    accepted.forEach(rule -> rule.changes().forEach(change -> changed.add(change.attribute())));
    for (int row = 0; row < cases.size() && !accepted.isEmpty(); row++) {
      Description problem = cases.problem(row);
      sources.add(rules.source(problem, cases.solution(row)));
      targets.add(rules.target(problem));
    }
  }

  /** Whether any of the rules changes the attribute in this source's solution, for this target. */
  public boolean mayChange(Attribute attribute, int source, int target) {
    return !sources.isEmpty()
        && changed.contains(attribute.name())
        && rules.firesAny(sources.get(source), targets.get(target));
  }

  public List<Rule> accepted() {
    return rules.rules();
  }

  /** They do not fire, and what they say is not to be found again. */
  public List<Rule> disabled() {
    return disabled;
  }

  public Optional<Value> adapt(Attribute attribute, int source, int target) {
    return rules.adapt(sources.get(source), targets.get(target)).value(attribute.name());
  }
}
