/** The values that meet constraints, by which rules are compared. */
@NonNullByDefault
package org.casewright.runtime.regions;

import org.eclipse.jdt.annotation.NonNullByDefault;
