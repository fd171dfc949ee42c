/** What is learned from the cases where nobody has declared it. */
@NonNullByDefault
package org.casewright.diagnosis.knowledge;

import org.eclipse.jdt.annotation.NonNullByDefault;
