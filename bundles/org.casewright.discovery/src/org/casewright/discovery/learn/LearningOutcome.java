package org.casewright.discovery.learn;

import java.util.List;

/**
 * The outcome of learning.
 *
 * @param adapting the best way found to solve problems
 * @param retrieving the best way found to solve them without learned rules
 * @param passedOver the attributes of a very wide table that were too uninformative to be used
 */
public record LearningOutcome(Learned adapting, Learned retrieving, List<String> passedOver) {
  /** Knowledge that is used as it stands. */
  public static LearningOutcome of(Learned given) {
    return new LearningOutcome(given, given, List.of());
  }
}
