package org.casewright.checking.diff;

import org.casewright.runtime.vocabulary.Description;

/**
 * A query with the answers of both versions.
 *
 * @param truth its right solution; empty if that is not known
 */
public record AnswerPair(
    String name,
    Description problem,
    Description truth,
    VersionAnswer before,
    VersionAnswer after) {}
