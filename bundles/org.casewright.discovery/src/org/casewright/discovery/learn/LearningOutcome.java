package org.casewright.discovery.learn;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.casewright.checking.audit.StrayValue;
import org.casewright.checking.gain.Gain;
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

  /** Without the rules of these names. The gains of the others are not measured again. */
  public LearningOutcome without(Predicate<String> isDropped) {
    List<Rule> rules =
        adapting.rules().stream().filter(rule -> !isDropped.test(rule.name())).toList();
    Map<String, Gain> remaining = new LinkedHashMap<>(gains);
    remaining.keySet().removeIf(isDropped);
    return new LearningOutcome(
        new Learned(adapting.vocabulary(), adapting.retrieval(), rules),
        retrieving,
        remaining,
        passedOver,
        strays);
  }
}
