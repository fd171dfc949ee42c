/** The Export wizard. */
@NonNullByDefault
package org.casewright.workbench.pages.export;

import org.eclipse.jdt.annotation.NonNullByDefault;
