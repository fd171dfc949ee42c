/** Composes a domain's rules, and reduces rules and itemsets to a generating family. */
@NonNullByDefault
package org.casewright.engine.compose;

import org.eclipse.jdt.annotation.NonNullByDefault;
