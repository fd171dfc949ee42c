package org.casewright.runtime.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.similarity.Similarity;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/**
 * An attribute on which a source is not like the query.
 *
 * @param handled whether a rule that took effect accounts for it
 */
public record Difference(
    Attribute attribute, Optional<Value> source, Optional<Value> target, boolean handled) {

  /** In the vocabulary's order. What has no weight, or the query leaves open, never differs. */
  public static List<Difference> between(Source source, Description query, Similarity similarity) {
    List<Difference> differences = new ArrayList<>();
    List<Set<String>> handledByHop =
        source.hops().stream().map(hop -> hop.adaptation().handled()).toList();
    for (Measure measure : similarity.measures()) {
      String name = measure.attribute().name();
      Optional<Value> ours = source.problem().get(name);
      Optional<Value> theirs = query.get(name);
      if (similarity.compared().includes(ours, theirs)
          && !ours.equals(theirs)
          && Similarity.local(measure, ours, source.general(), theirs) < 1) {
        boolean handled = !source.hops().isEmpty();
        for (int i = 0; i < handledByHop.size(); i++) {
          ChainStep hop = source.hops().get(i);
          handled &=
              hop.from().get(name).equals(hop.to().get(name)) || handledByHop.get(i).contains(name);
        }
        differences.add(new Difference(measure.attribute(), ours, theirs, handled));
      }
    }
    return differences;
  }

  /** As in {@code tumor.size goes from < 4 to 5}. */
  public String describe() {
    return RuleWords.transition(attribute, show(source), show(target));
  }

  private String show(Optional<Value> value) {
    return value
        .map(known -> known.equals(Symbols.NONE) ? "none" : attribute.show(known))
        .orElse("unknown");
  }
}
