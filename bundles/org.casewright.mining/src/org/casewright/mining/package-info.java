/** Closed itemsets of case pairs, found without writing the pairs out. */
@NonNullByDefault
package org.casewright.mining;

import org.eclipse.jdt.annotation.NonNullByDefault;
