/** The Evaluate view: cross-validation of both jobs, and learning partitions. */
@NonNullByDefault
package org.casewright.workbench.pages.evaluate;

import org.eclipse.jdt.annotation.NonNullByDefault;
