/** How fast properties are computed under an ontology. */
@NonNullByDefault
package org.casewright.benchmarks.ontology;

import org.eclipse.jdt.annotation.NonNullByDefault;
