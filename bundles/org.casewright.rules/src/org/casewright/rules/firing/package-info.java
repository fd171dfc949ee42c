/** Fires a set of rules on a source and a target. */
@NonNullByDefault
package org.casewright.rules.firing;

import org.eclipse.jdt.annotation.NonNullByDefault;
