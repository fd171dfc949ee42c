/** Reads mined itemsets as rules. */
@NonNullByDefault
package org.casewright.rules.itemsets;

import org.eclipse.jdt.annotation.NonNullByDefault;
