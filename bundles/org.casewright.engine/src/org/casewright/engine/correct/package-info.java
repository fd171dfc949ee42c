/** Learning from a wrong answer, and the report of it. */
@NonNullByDefault
package org.casewright.engine.correct;

import org.eclipse.jdt.annotation.NonNullByDefault;
