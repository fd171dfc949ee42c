/** The Export wizard. */
@NonNullByDefault
package org.casewright.workbench.views.export;

import org.eclipse.jdt.annotation.NonNullByDefault;
