/** What the views of this bundle have in common. */
@NonNullByDefault
package org.casewright.workbench.views.parts;

import org.eclipse.jdt.annotation.NonNullByDefault;
