/** The Cases page: the grid, the audit's findings, and each case's properties. */
@NonNullByDefault
package org.casewright.workbench.pages.cases;

import org.eclipse.jdt.annotation.NonNullByDefault;
