/** Bringing an export's folder up to date without losing edits. */
@NonNullByDefault
package org.casewright.export.folder;

import org.eclipse.jdt.annotation.NonNullByDefault;
