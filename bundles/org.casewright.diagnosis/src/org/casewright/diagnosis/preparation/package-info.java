/** Learns all that a diagnoser needs, and tries it on the cases. */
@NonNullByDefault
package org.casewright.diagnosis.preparation;

import org.eclipse.jdt.annotation.NonNullByDefault;
