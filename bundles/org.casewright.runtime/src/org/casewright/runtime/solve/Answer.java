package org.casewright.runtime.solve;

import java.util.List;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Description;

/**
 * A solved problem.
 *
 * @param covered whether the sources are general cases that cover the query, and so needed no rule
 * @param sources the best first
 * @param weights each source's say in the solution
 * @param undecided the attributes on which the vote was tied, and went by the alphabet
 * @param rules those that took effect on any source
 */
public record Answer(
    Description query,
    Description solution,
    boolean covered,
    List<Source> sources,
    double[] weights,
    List<String> undecided,
    List<Rule> rules) {

  /** For a query that cannot be answered. */
  public static Answer none(Description query) {
    return new Answer(
        query, Description.EMPTY, false, List.of(), new double[0], List.of(), List.of());
  }
}
