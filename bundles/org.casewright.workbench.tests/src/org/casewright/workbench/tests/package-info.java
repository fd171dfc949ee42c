/** Drives the running workbench through its widgets. */
@NonNullByDefault
package org.casewright.workbench.tests;

import org.eclipse.jdt.annotation.NonNullByDefault;
