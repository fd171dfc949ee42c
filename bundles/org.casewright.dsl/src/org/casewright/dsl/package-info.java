/** The language's entry points. Xtext's generated classes here declare no null contracts. */
@NonNullByDefault({})
package org.casewright.dsl;

import org.eclipse.jdt.annotation.NonNullByDefault;
