/** Diagnosis of cases with several faults: what is asked, and what is answered. */
@NonNullByDefault
package org.casewright.diagnosis;

import org.eclipse.jdt.annotation.NonNullByDefault;
