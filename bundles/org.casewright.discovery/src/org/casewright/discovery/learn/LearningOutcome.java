package org.casewright.discovery.learn;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.casewright.checking.audit.StrayValue;
import org.casewright.checking.gain.Gain;
import org.casewright.discovery.find.numbers.StatedEffects;
import org.casewright.rules.itemsets.RuleNames;
import org.casewright.runtime.rules.Rule;

/**
 * The outcome of learning.
 *
 * @param adapting the best way found to solve problems
 * @param retrieving the best way found to solve them without learned rules
 * @param gains by name, what each learned rule does to the held-out answers beside the others
 * @param passedOver the attributes of a very wide table that were too uninformative to be used
 * @param strays the values for which their cases were set aside
 */
public record LearningOutcome(
    Learned adapting,
    Learned retrieving,
    Map<String, Gain> gains,
    List<String> passedOver,
    List<StrayValue> strays) {
  /** Knowledge that is used as it stands. */
  public static LearningOutcome of(Learned given) {
    return new LearningOutcome(given, given, Map.of(), List.of(), List.of());
  }

  /**
   * Without the learned rules that say again what a disabled one says, whatever their numbers, and
   * with other names where a disabled rule has theirs. The gains are not measured again.
   */
  LearningOutcome without(List<Rule> disabled) {
    Set<String> reserved = disabled.stream().map(Rule::name).collect(Collectors.toSet());
    Set<String> taken = new HashSet<>(reserved);
    adapting.rules().forEach(rule -> taken.add(rule.name()));
    List<Rule> rules = new ArrayList<>();
    Map<String, Gain> remaining = new LinkedHashMap<>();
    for (Rule rule : adapting.rules()) {
      if (!rule.learned() || disabled.stream().noneMatch(other -> isAboutTheSame(rule, other))) {
        String name =
            reserved.contains(rule.name()) ? RuleNames.unique(rule.name(), taken) : rule.name();
        taken.add(name);
        rules.add(rule.withName(name));
        Optional.ofNullable(gains.get(rule.name())).ifPresent(gain -> remaining.put(name, gain));
      }
    }
    return new LearningOutcome(
        new Learned(adapting.vocabulary(), adapting.retrieval(), List.copyOf(rules)),
        retrieving,
        remaining,
        passedOver,
        strays);
  }

  private static boolean isAboutTheSame(Rule one, Rule other) {
    return Set.copyOf(one.conditions()).equals(Set.copyOf(other.conditions()))
        && one.changes().size() == other.changes().size()
        && one.changes().stream()
            .allMatch(
                own ->
                    other.changes().stream()
                        .anyMatch(theirs -> StatedEffects.overlap(own, theirs)));
  }
}
