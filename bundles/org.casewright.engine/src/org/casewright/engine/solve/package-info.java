/** Solving problems with a domain's cases and rules, and explaining the answers. */
@NonNullByDefault
package org.casewright.engine.solve;

import org.eclipse.jdt.annotation.NonNullByDefault;
