/** How well an audit finds faults that were planted. */
@NonNullByDefault
package org.casewright.benchmarks.upkeep;

import org.eclipse.jdt.annotation.NonNullByDefault;
