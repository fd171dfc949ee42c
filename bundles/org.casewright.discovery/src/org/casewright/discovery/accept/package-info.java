/** Turns itemsets into finished rules, and tells which add nothing to the accepted ones. */
@NonNullByDefault
package org.casewright.discovery.accept;

import org.eclipse.jdt.annotation.NonNullByDefault;
