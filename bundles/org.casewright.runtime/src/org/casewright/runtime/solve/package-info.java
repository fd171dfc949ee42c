/** Solves a problem: retrieves sources, adapts each, and combines their solutions. */
@NonNullByDefault
package org.casewright.runtime.solve;

import org.eclipse.jdt.annotation.NonNullByDefault;
