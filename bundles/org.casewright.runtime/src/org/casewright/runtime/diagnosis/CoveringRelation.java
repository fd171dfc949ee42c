package org.casewright.runtime.diagnosis;

import org.casewright.runtime.vocabulary.Value;

/**
 * A set-covering relation: a diagnosis predicts that the attribute's value entails this one, or
 * that its text has this word.
 *
 * @param frequency the share of the diagnosis's cases that have the finding, where it is known
 * @param elsewhere the same share among the other cases
 * @param strength of the association
 */
public record CoveringRelation(
    String attribute, Value value, double frequency, double elsewhere, double strength) {}
