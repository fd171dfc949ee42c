/** The rows of a run: their items, their keys and their words. */
@NonNullByDefault
package org.casewright.discovery.itemsets;

import org.eclipse.jdt.annotation.NonNullByDefault;
