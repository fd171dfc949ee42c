/** How fast itemsets are mined, written and browsed. */
@NonNullByDefault
package org.casewright.benchmarks.mining;

import org.eclipse.jdt.annotation.NonNullByDefault;
