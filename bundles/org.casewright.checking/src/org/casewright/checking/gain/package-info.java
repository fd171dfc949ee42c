/** Held-out answers, and what a rule does to their error. */
@NonNullByDefault
package org.casewright.checking.gain;

import org.eclipse.jdt.annotation.NonNullByDefault;
