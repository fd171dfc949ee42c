/** Learns rules for a numeric solution, by regression on the differences between neighbours. */
@NonNullByDefault
package org.casewright.discovery.find.numbers;

import org.eclipse.jdt.annotation.NonNullByDefault;
