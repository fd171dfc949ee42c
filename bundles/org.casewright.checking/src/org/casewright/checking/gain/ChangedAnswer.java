package org.casewright.checking.gain;

import org.casewright.runtime.vocabulary.Description;

/**
 * A held-out answer that a change of rules makes better or worse.
 *
 * @param id the case's name
 * @param copies how many equal cases it stands for, itself included
 * @param truth its stored solution
 * @param saved by how much its error falls; negative if the answer is broken
 */
public record ChangedAnswer(
    String id,
    int copies,
    Description problem,
    Description truth,
    Description before,
    Description after,
    double saved) {}
