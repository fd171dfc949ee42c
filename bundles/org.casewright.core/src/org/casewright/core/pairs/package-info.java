/** Pairs of cases, and the near pairs on which all evidence is counted. */
@NonNullByDefault
package org.casewright.core.pairs;

import org.eclipse.jdt.annotation.NonNullByDefault;
