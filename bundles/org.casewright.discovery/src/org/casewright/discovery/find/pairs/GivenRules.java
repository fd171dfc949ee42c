package org.casewright.discovery.find.pairs;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Value;

/** The rules that the analyst stands by. Learning starts from what they make of each source. */
public final class GivenRules {
  private final RuleSet rules;
  private final Set<String> changed = new HashSet<>();
  private final List<RuleSet.MatchedSource> sources = new ArrayList<>();
  private final List<RuleSet.MatchedTarget> targets = new ArrayList<>();

  public GivenRules(CaseBase cases, List<Rule> accepted) {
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

  /** Whether some rule already says, for all cases, how the attribute follows another. */
  public boolean hasTrend(Attribute attribute, Attribute by) {
    return rules.rules().stream()
        .filter(rule -> rule.conditions().isEmpty())
        .flatMap(rule -> Shift.on(attribute.name(), rule).stream())
        .anyMatch(change -> Shift.by(change).filter(by.name()::equals).isPresent());
  }

  public Optional<Value> adapt(Attribute attribute, int source, int target) {
    return rules.adapt(sources.get(source), targets.get(target)).value(attribute.name());
  }
}
