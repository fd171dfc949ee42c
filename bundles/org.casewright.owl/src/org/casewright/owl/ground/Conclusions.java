package org.casewright.owl.ground;

import org.casewright.runtime.vocabulary.Value;
import org.semanticweb.owlapi.model.OWLEntity;

/** The literals for what may be found at the end of one attribute's path. */
public interface Conclusions {
  /** Something in the class, or the individual. */
  int member(OWLEntity entity);

  /** The text or truth value, or a number in the interval. */
  int datum(Value value);

  /** The very value that a query states of an attribute. */
  int stated(String attribute);

  /** The value that a query states of an attribute, known to be a whole number. */
  int whole(String attribute);
}
