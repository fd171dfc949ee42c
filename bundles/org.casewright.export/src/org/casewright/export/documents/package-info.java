/** Targets that are read, not run. */
@NonNullByDefault
package org.casewright.export.documents;

import org.eclipse.jdt.annotation.NonNullByDefault;
