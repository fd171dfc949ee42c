/** Candidate cases: how subcases are chosen, recombined and merged. */
@NonNullByDefault
package org.casewright.runtime.diagnosis.candidates;

import org.eclipse.jdt.annotation.NonNullByDefault;
