/** Ontologies in, entailment out. What the engine calls here takes and gives no OWL API type. */
@NonNullByDefault
package org.casewright.owl;

import org.eclipse.jdt.annotation.NonNullByDefault;
