package org.casewright.runtime.solve;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Description;

/**
 * A solved problem.
 *
 * @param covered whether the sources are general cases that cover the query, and so needed no rule
 * @param sources the best first
 * @param weights each source's say in the solution
 * @param undecided the attributes on which the vote was tied, and went by the alphabet
 */
public record Answer(
    Description query,
    Description solution,
    boolean covered,
    List<Source> sources,
    double[] weights,
    List<String> undecided) {

  /** For a query that cannot be answered. */
  public static Answer none(Description query) {
    return new Answer(query, Description.EMPTY, false, List.of(), new double[0], List.of());
  }

  /** The rules that took effect on any source, in the order of their names. */
  public List<Rule> rules() {
    Map<String, Rule> byName = new TreeMap<>();
    for (Source source : sources) {
      for (ChainStep hop : source.hops()) {
        hop.adaptation().applied().forEach(rule -> byName.put(rule.name(), rule));
      }
    }
    return List.copyOf(byName.values());
  }
}
