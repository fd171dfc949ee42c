/** Solving problems with a domain's cases and rules. */
@NonNullByDefault
package org.casewright.domain.solve;

import org.eclipse.jdt.annotation.NonNullByDefault;
