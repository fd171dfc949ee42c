/** Reads the diagnoses of a case base, and orders its cases by their content. */
@NonNullByDefault
package org.casewright.diagnosis.cases;

import org.eclipse.jdt.annotation.NonNullByDefault;
