/** How fast rules are fired, analysed and reduced to a family. */
@NonNullByDefault
package org.casewright.benchmarks.rules;

import org.eclipse.jdt.annotation.NonNullByDefault;
