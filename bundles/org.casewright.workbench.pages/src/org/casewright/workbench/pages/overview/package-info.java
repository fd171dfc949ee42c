/** The Overview page. */
@NonNullByDefault
package org.casewright.workbench.pages.overview;

import org.eclipse.jdt.annotation.NonNullByDefault;
