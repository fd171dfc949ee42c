package org.casewright.runtime.solve;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.casewright.runtime.demands.Demand;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Description;

/**
 * A solved problem.
 *
 * @param covered whether the sources are general cases that cover the query, and so needed no rule
 * @param sources the best first
 * @param weights each source's say in the solution
 * @param votes by attribute of the solution
 * @param demands those of the query
 * @param unmet those that no case meets together, if there is no source for that reason
 */
public record Answer(
    Description query,
    Description solution,
    boolean covered,
    List<Source> sources,
    double[] weights,
    Map<String, VoteOutcome> votes,
    List<Demand> demands,
    List<Demand> unmet) {

  /** For a query that cannot be answered. */
  public static Answer none(Description query) {
    return new Answer(
        query, Description.EMPTY, false, List.of(), new double[0], Map.of(), List.of(), List.of());
  }

  Answer under(List<Demand> all, List<Demand> impossible) {
    return new Answer(query, solution, covered, sources, weights, votes, all, impossible);
  }

  /** The attributes on which the vote was tied. */
  public List<String> undecided() {
    return votes.keySet().stream().filter(name -> !vote(name).tied().isEmpty()).toList();
  }

  /** The attributes on which the solution is a bound that the vote passed. */
  public List<String> bounded() {
    return votes.keySet().stream()
        .filter(name -> !solution.get(name).equals(Optional.of(vote(name).voted())))
        .toList();
  }

  /** For an attribute that the solution has. */
  public VoteOutcome vote(String attribute) {
    return Objects.requireNonNull(votes.get(attribute));
  }

  /** That of the most similar source; 0 without any. */
  public double similarity() {
    return sources.stream().mapToDouble(Source::similarity).max().orElse(0);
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
