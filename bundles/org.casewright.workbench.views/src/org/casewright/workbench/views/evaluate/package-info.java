/** The Evaluate view: cross-validation of both jobs, and learning partitions. */
@NonNullByDefault
package org.casewright.workbench.views.evaluate;

import org.eclipse.jdt.annotation.NonNullByDefault;
