/** The first run: the welcome page, the examples, and the import of the user's own table. */
@NonNullByDefault
package org.casewright.workbench.start;

import org.eclipse.jdt.annotation.NonNullByDefault;
