/** Xtext's bindings for editors. Its generated classes here declare no null contracts. */
@NonNullByDefault({})
package org.casewright.dsl.ide;

import org.eclipse.jdt.annotation.NonNullByDefault;
