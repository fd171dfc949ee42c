/** Finds the flaws of a set of rules by reasoning about their conditions and changes. */
@NonNullByDefault
package org.casewright.rules.analysis;

import org.eclipse.jdt.annotation.NonNullByDefault;
