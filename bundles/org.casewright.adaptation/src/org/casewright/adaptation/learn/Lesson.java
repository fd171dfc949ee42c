package org.casewright.adaptation.learn;

import java.util.List;

/**
 * The outcome of learning.
 *
 * @param adapting the best way found to solve problems
 * @param retrieving the best way found to solve them without learned rules
 * @param passedOver the attributes of a very wide table that were too uninformative to be used
 */
public record Lesson(Learned adapting, Learned retrieving, List<String> passedOver) {}
