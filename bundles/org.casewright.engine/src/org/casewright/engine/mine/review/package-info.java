/** Ways to look at mined itemsets: searched, sorted, grouped, and beside an earlier run. */
@NonNullByDefault
package org.casewright.engine.mine.review;

import org.eclipse.jdt.annotation.NonNullByDefault;
