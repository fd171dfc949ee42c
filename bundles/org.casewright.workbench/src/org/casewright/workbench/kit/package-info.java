/** What every view is built from: jobs, messages, tables, plots and icons. */
@NonNullByDefault
package org.casewright.workbench.kit;

import org.eclipse.jdt.annotation.NonNullByDefault;
