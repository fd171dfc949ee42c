package org.casewright.rules.compose;

import java.util.List;
import java.util.Optional;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * One rule that does what several do in turn, or the reason why there is none.
 *
 * @param reason a sentence; empty if they compose
 */
public record Composition(Optional<Rule> rule, String reason) {

  /** Composes two rules. For many compositions, keep one {@link Composer}. */
  public static Composition then(Rule first, Rule second, Vocabulary vocabulary) {
    return of(first.name() + "_then_" + second.name(), List.of(first, second), vocabulary);
  }

  /** The named composite of the steps, explained by their explanations in turn. */
  public static Composition of(String name, List<Rule> steps, Vocabulary vocabulary) {
    return new Composer(new Regions(vocabulary)).compose(name, steps);
  }
}
