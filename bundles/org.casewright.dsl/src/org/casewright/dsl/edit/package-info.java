/** Changes to a file that leave the rest of the analyst's text, and all comments, as they are. */
@NonNullByDefault
package org.casewright.dsl.edit;

import org.eclipse.jdt.annotation.NonNullByDefault;
