/** Chooses the supports at which itemsets are listed, where the analyst states none. */
@NonNullByDefault
package org.casewright.discovery.support;

import org.eclipse.jdt.annotation.NonNullByDefault;
