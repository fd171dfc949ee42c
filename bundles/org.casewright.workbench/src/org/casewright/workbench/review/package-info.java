/** Browsing a run's itemsets, and deciding on them. */
@NonNullByDefault
package org.casewright.workbench.review;

import org.eclipse.jdt.annotation.NonNullByDefault;
