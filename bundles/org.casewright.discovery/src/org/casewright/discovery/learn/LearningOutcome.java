package org.casewright.discovery.learn;

import java.util.List;
import java.util.Map;
import org.casewright.checking.audit.StrayValue;
import org.casewright.checking.gain.Gain;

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
}
