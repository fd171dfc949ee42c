package org.casewright.owl.ground;

import org.semanticweb.owlapi.model.OWLPropertyRange;

/** One thing or one datum that a problem may have, with variables for what is true of it. */
public sealed interface GroundTerm permits GroundObject, GroundDatum {
  /** Holds if the problem has it. */
  int exists();

  /** A literal by which it is in the class or data range. */
  int demand(OWLPropertyRange range);

  /** A literal that holds if it is in the class or data range. */
  int observe(OWLPropertyRange range);
}
