package org.casewright.runtime.solve;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.regions.Footprint;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Matcher;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/**
 * How one rule leads from a problem towards a target that it cannot reach in one firing.
 *
 * @param viaValues for an attribute that the rule tests in the target, a value that meets the test
 */
public record IntermediateProblems(
    Rule rule, List<String> attributes, Map<String, Value> viaValues) {

  /** One for each rule of the set, in its order. */
  public static List<IntermediateProblems> of(RuleSet rules) {
    Regions logic = new Regions(rules.vocabulary());
    // A made-up value must never enter a computation, nor stand for a text.
    Set<String> computedWith =
        rules.rules().stream()
            .flatMap(rule -> rule.changes().stream())
            .flatMap(change -> Shift.by(change).stream())
            .collect(Collectors.toSet());
    List<IntermediateProblems> byRule = new ArrayList<>();
    for (Rule rule : rules.rules()) {
      Map<String, Value> viaValues =
          new LinkedHashMap<>(Footprint.of(rule, logic).example(Subject.TARGET).values());
      viaValues.keySet().removeAll(computedWith);
      viaValues.keySet().removeIf(name -> rules.vocabulary().attribute(name).isText());
      byRule.add(new IntermediateProblems(rule, RuleSet.handledBy(rule), viaValues));
    }
    return byRule;
  }

  /** Whether firing it twice on one way would count its change twice. */
  public boolean isFixedShift() {
    return rule.changes().stream()
        .anyMatch(change -> change instanceof Change.Amount || change instanceof Change.Factor);
  }

  /** How far the rule is trusted to make good a difference: its recorded confidence, if any. */
  public double trust() {
    return rule.evidence().map(Evidence::confidence).orElse(1.0);
  }

  /**
   * The problem that the rule leads to: the present values where it accepts them, else the
   * target's, else one that it asks for and that lies between the two. Empty if it leads nowhere.
   */
  Optional<Description> waypoint(Matcher matcher, Description problem, Description target) {
    if (attributes.stream().allMatch(attribute -> accepts(matcher, attribute, problem))) {
      return Optional.empty();
    }
    Map<String, Value> values = new LinkedHashMap<>(problem.values());
    for (String attribute : attributes) {
      if (accepts(matcher, attribute, problem)) {
        continue;
      }
      Value via = viaValues.get(attribute);
      if (accepts(matcher, attribute, target)) {
        target
            .get(attribute)
            .ifPresentOrElse(value -> values.put(attribute, value), () -> values.remove(attribute));
      } else if (via != null && liesBetween(via, problem.get(attribute), target.get(attribute))) {
        values.put(attribute, via);
      } else {
        return Optional.empty();
      }
    }
    return Optional.of(new Description(values));
  }

  /** A set lies between two others if it has all that both have, and only what one of them has. */
  private static boolean liesBetween(Value via, Optional<Value> from, Optional<Value> to) {
    if (from.isEmpty() || to.isEmpty()) {
      return false;
    }
    if (via instanceof Range middle
        && from.get() instanceof Range start
        && to.get() instanceof Range end) {
      return precedes(start, middle) && precedes(middle, end)
          || precedes(end, middle) && precedes(middle, start);
    }
    Symbols start = (Symbols) from.get();
    List<String> end = ((Symbols) to.get()).names();
    List<String> members = ((Symbols) via).names();
    return start.with(end).names().containsAll(members)
        && start.names().stream().filter(end::contains).allMatch(members::contains);
  }

  private static boolean precedes(Range lower, Range upper) {
    return lower.high() <= upper.low() && !lower.overlaps(upper);
  }

  private boolean accepts(Matcher matcher, String attribute, Description problem) {
    for (Condition condition : rule.conditions()) {
      if (condition.subject() == Subject.TARGET
          && condition.attribute().equals(attribute)
          && !matcher.holds(condition, problem)) {
        return false;
      }
    }
    return true;
  }
}
