/** Fires a set of rules on a source and a target. */
@NonNullByDefault
package org.casewright.runtime.firing;

import org.eclipse.jdt.annotation.NonNullByDefault;
