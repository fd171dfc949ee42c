/** Answers queries from prepared knowledge, and explains the answers. */
@NonNullByDefault
package org.casewright.runtime.diagnosis.reasoning;

import org.eclipse.jdt.annotation.NonNullByDefault;
