/** The Consult view: a problem in a form, and its answer with the reasons. */
@NonNullByDefault
package org.casewright.workbench.pages.consult;

import org.eclipse.jdt.annotation.NonNullByDefault;
