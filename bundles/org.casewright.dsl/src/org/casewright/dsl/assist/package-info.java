/** What editors offer on a file. Workspace is the one way in, for any editor. */
@NonNullByDefault
package org.casewright.dsl.assist;

import org.eclipse.jdt.annotation.NonNullByDefault;
