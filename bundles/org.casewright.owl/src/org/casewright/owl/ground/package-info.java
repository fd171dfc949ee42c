/** Unfolds axioms over the attributes of a problem, into clauses that need no reasoner. */
@NonNullByDefault
package org.casewright.owl.ground;

import org.eclipse.jdt.annotation.NonNullByDefault;
