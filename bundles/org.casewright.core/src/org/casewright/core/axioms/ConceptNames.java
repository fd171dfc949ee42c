package org.casewright.core.axioms;

import java.util.Set;
import java.util.function.UnaryOperator;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.vocabulary.Entailment;

/** An entailment that knows further spellings of its concepts, such as labels and synonyms. */
public interface ConceptNames {
  /**
   * Turns a value that no case has into the taxonomy's name for the concept that it means. Any
   * other text is returned as it is.
   */
  UnaryOperator<String> speller();

  /** The {@link CellWords#conceptKey} of each text that may mean a concept. */
  Set<String> spellingKeys();

  /** What is said of one of the taxonomy's concepts. */
  default ConceptEntry entry(String concept) {
    return ConceptEntry.NONE;
  }

  /** The entailment's speller, or one that changes nothing. */
  static UnaryOperator<String> spellerOf(Entailment entailment) {
    return entailment instanceof ConceptNames names ? names.speller() : UnaryOperator.identity();
  }
}
