/** The Cases view: the case table, the inferred hierarchy, and each case's properties. */
@NonNullByDefault
package org.casewright.workbench.pages.cases;

import org.eclipse.jdt.annotation.NonNullByDefault;
