/** What the operations work on, whichever files it came from. */
@NonNullByDefault
package org.casewright.engine;

import org.eclipse.jdt.annotation.NonNullByDefault;
