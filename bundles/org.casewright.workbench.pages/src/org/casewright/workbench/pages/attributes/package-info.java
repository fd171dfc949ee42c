/** The Attributes page: each column's role, type and options, and the editors of its similarity. */
@NonNullByDefault
package org.casewright.workbench.pages.attributes;

import org.eclipse.jdt.annotation.NonNullByDefault;
