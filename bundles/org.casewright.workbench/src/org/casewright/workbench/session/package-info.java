/** A run that is open in the workbench, without any widget: its files, verdicts and rules. */
@NonNullByDefault
package org.casewright.workbench.session;

import org.eclipse.jdt.annotation.NonNullByDefault;
