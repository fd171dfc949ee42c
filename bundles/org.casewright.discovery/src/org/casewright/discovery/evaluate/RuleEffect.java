package org.casewright.discovery.evaluate;

import java.util.List;
import java.util.Set;
import org.casewright.rules.itemsets.RuleNames;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Rule;

/**
 * What one rule does for one attribute, found by solving the unseen cases again without it.
 *
 * @param rule of a learned rule, as the first fold had it; its numbers differ in the others
 * @param folds in how many it was among the rules
 * @param fired for how many cases it took effect on a source
 * @param saved by how much it lowers the sum of their errors
 */
public record RuleEffect(
    Rule rule, String attribute, int folds, int fired, int helped, int harmed, double saved) {
  static RuleEffect none(Rule rule, String attribute) {
    return new RuleEffect(rule, attribute, 1, 0, 0, 0, 0);
  }

  RuleEffect withCase(double savedOnIt) {
    return plus(
        new RuleEffect(
            rule, attribute, 0, 1, savedOnIt > 0 ? 1 : 0, savedOnIt < 0 ? 1 : 0, savedOnIt));
  }

  RuleEffect plus(RuleEffect other) {
    return new RuleEffect(
        rule,
        attribute,
        folds + other.folds,
        fired + other.fired,
        helped + other.helped,
        harmed + other.harmed,
        saved + other.saved);
  }

  /** Folds name their rules independently, so different rules may have met under one name. */
  RuleEffect renamed(Set<String> taken) {
    return rule.learned()
        ? new RuleEffect(
            rule.withName(RuleNames.name(rule, taken)),
            attribute,
            folds,
            fired,
            helped,
            harmed,
            saved)
        : this;
  }

  /** Equal for the same rule in different folds, whatever its name and its fitted numbers. */
  Object identity() {
    if (!rule.learned()) {
      return List.of(rule.name(), attribute);
    }
    Change change = rule.changes().get(0);
    return List.of(
        Set.copyOf(rule.conditions()),
        Shift.isNumeric(change) ? List.of(change.getClass(), Shift.by(change), attribute) : change);
  }
}
