package org.casewright.runtime.vocabulary;

import java.util.List;
import java.util.Optional;
import org.casewright.runtime.Progress;

/**
 * What an ontology adds beyond its {@link Taxonomy}: consequences of several facts together, such
 * as {@code age >= 70} making a patient {@code Elderly}. Safe for any thread.
 */
public interface Entailment {
  /** For a domain whose taxonomy says it all. */
  Entailment STRUCTURAL = new Entailment() {};

  /** Whether {@link #complete} never adds anything, so that callers may skip it. */
  default boolean isStructural() {
    return true;
  }

  /**
   * The problem with every further class and narrower interval that it entails. Its properties can
   * then be read off attribute by attribute, with the taxonomy alone.
   *
   * @return empty if the ontology rules the problem out
   */
  default Optional<Description> complete(Description problem, Progress progress) {
    return Optional.of(problem);
  }

  /** The axioms, as people read them, that give the problem this value. */
  default List<String> explain(
      Description problem, String attribute, Value entailed, Progress progress) {
    return List.of();
  }

  /** The axioms, as people read them, that rule the problem out. */
  default List<String> explainImpossible(Description problem, Progress progress) {
    return List.of();
  }
}
