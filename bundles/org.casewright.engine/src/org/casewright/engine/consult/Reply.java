package org.casewright.engine.consult;

import org.casewright.core.vocabulary.Description;
import org.casewright.engine.solve.Explanation;

/**
 * The answer to one problem.
 *
 * @param solution empty if there is none
 * @param explanation whose first line states the answer
 */
public record Reply(Description problem, Description solution, Explanation explanation) {}
