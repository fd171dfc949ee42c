/** Measures the strategies on cases that they have not seen. */
@NonNullByDefault
package org.casewright.diagnosis.evaluation;

import org.eclipse.jdt.annotation.NonNullByDefault;
