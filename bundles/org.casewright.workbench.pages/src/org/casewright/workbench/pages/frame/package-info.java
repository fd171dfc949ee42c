/**
 * What the pages of one editor share: the domain, the edits of its text, and the work that is kept.
 */
@NonNullByDefault
package org.casewright.workbench.pages.frame;

import org.eclipse.jdt.annotation.NonNullByDefault;
