/** Learns rules for a symbolic or set-valued solution, by their effect on the sources' vote. */
@NonNullByDefault
package org.casewright.discovery.find.symbols;

import org.eclipse.jdt.annotation.NonNullByDefault;
