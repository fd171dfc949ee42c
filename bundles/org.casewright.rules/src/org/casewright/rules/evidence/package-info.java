/** Measures rules on the pairs of a case base. */
@NonNullByDefault
package org.casewright.rules.evidence;

import org.eclipse.jdt.annotation.NonNullByDefault;
