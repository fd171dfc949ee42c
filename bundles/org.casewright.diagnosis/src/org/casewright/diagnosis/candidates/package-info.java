/** Candidate cases: how subcases are chosen, recombined and merged. */
@NonNullByDefault
package org.casewright.diagnosis.candidates;

import org.eclipse.jdt.annotation.NonNullByDefault;
