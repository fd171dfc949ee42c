package org.casewright.engine.correct;

import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.vocabulary.Description;

/**
 * A query that is answered wrongly.
 *
 * @param name the query's, after which its test is named
 * @param right its solution, or the part of it that is known
 * @param tolerance the share by which a number may miss the right one
 */
public record CorrectOptions(String name, StatedQuery query, Description right, double tolerance) {
  public static final double USUAL_TOLERANCE = 0.02;
}
