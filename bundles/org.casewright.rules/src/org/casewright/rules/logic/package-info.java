/** Which values a rule's conditions admit, and how those of two rules relate. */
@NonNullByDefault
package org.casewright.rules.logic;

import org.eclipse.jdt.annotation.NonNullByDefault;
