/** Controls that several pages use. */
@NonNullByDefault
package org.casewright.workbench.pages.parts;

import org.eclipse.jdt.annotation.NonNullByDefault;
