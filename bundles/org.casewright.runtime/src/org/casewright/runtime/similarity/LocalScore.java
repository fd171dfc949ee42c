package org.casewright.runtime.similarity;

import java.util.Optional;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Value;

/**
 * What one attribute adds to a case's similarity.
 *
 * @param value the case's
 * @param share the local similarity times the attribute's part of the compared weight, so that the
 *     shares add up to the case's similarity
 */
public record LocalScore(
    Attribute attribute, Optional<Value> value, double similarity, double share) {}
