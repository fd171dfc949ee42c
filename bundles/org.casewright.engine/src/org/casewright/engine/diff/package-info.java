/** Comparing two versions of a domain, and the report of it. */
@NonNullByDefault
package org.casewright.engine.diff;

import org.eclipse.jdt.annotation.NonNullByDefault;
