/** The Rules view: what the cases, the analysis and the tests say of a domain's rules. */
@NonNullByDefault
package org.casewright.workbench.pages.rules;

import org.eclipse.jdt.annotation.NonNullByDefault;
