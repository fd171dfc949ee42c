/** Drives the Rules, Cases, Consult and Evaluate views and the Export wizard. */
@NonNullByDefault
package org.casewright.workbench.tests.pages;

import org.eclipse.jdt.annotation.NonNullByDefault;
