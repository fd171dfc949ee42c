/** What can be written at the cursor, as Xtext's content assist asks for it. */
@NonNullByDefault
package org.casewright.dsl.completion;

import org.eclipse.jdt.annotation.NonNullByDefault;
