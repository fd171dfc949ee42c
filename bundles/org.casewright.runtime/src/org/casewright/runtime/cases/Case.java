package org.casewright.runtime.cases;

import org.casewright.runtime.vocabulary.Description;

/**
 * One case, unpacked.
 *
 * @param general whether it stands for a class of problems, so that silence means "any"
 * @param values of its problem, its solution and its extra information
 */
public record Case(String id, boolean general, Description values) {}
