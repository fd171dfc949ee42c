package org.casewright.runtime.solve;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Value;

/**
 * A retrieved case and what became of it.
 *
 * @param stored its solution before adaptation
 * @param hops none if it was not adapted, several if rules were chained
 */
public record Source(
    String id,
    boolean general,
    Description problem,
    Description stored,
    double similarity,
    List<ChainStep> hops) {

  public Description solution() {
    return hops.isEmpty() ? stored : hops.get(hops.size() - 1).adaptation().solution();
  }

  /** One attribute of {@link #solution}, which is quicker than all of it. */
  Optional<Value> value(String attribute) {
    return hops.isEmpty()
        ? stored.get(attribute)
        : hops.get(hops.size() - 1).adaptation().value(attribute);
  }

  /** The rules that took effect, hop by hop. */
  public List<Rule> applied() {
    return hops.stream().flatMap(hop -> hop.adaptation().applied().stream()).distinct().toList();
  }

  Stream<Rule> fired() {
    return hops.stream().flatMap(hop -> hop.adaptation().fired().stream());
  }

  Source through(List<ChainStep> others) {
    return new Source(id, general, problem, stored, similarity, others);
  }
}
