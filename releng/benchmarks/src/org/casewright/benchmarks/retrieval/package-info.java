/** Retrieval beside jCOLIBRI's. */
@NonNullByDefault
package org.casewright.benchmarks.retrieval;

import org.eclipse.jdt.annotation.NonNullByDefault;
