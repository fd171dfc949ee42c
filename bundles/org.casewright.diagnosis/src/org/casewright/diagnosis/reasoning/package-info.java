/** The process model: learning, tuning, and the steps from a query to its answer. */
@NonNullByDefault
package org.casewright.diagnosis.reasoning;

import org.eclipse.jdt.annotation.NonNullByDefault;
