package org.casewright.discovery.learn;

import org.casewright.checking.gain.Gain;

/**
 * The outcome of learning again.
 *
 * @param isKept whether it is the earlier knowledge
 * @param freshGain what learning afresh does to the held-out answers of the earlier knowledge
 */
public record Relearned(LearningOutcome outcome, boolean isKept, Gain freshGain) {}
