package org.casewright.engine.consult;

import org.casewright.runtime.solve.Explanation;
import org.casewright.runtime.vocabulary.Description;

/**
 * The answer to one problem.
 *
 * @param solution empty if there is none
 * @param explanation whose first line states the answer
 */
public record Reply(Description problem, Description solution, Explanation explanation) {}
