/** Ways to look at mined itemsets: searched, sorted, grouped, and beside an earlier run. */
@NonNullByDefault
package org.casewright.discovery.review;

import org.eclipse.jdt.annotation.NonNullByDefault;
