/** Finds the cases that are likely to be wrong. */
@NonNullByDefault
package org.casewright.checking.audit;

import org.eclipse.jdt.annotation.NonNullByDefault;
