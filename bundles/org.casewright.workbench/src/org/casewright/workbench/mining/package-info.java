/** The mining editor: the nine steps from cases to reviewed itemsets. */
@NonNullByDefault
package org.casewright.workbench.mining;

import org.eclipse.jdt.annotation.NonNullByDefault;
