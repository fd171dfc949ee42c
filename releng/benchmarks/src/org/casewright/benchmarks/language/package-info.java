/** How quickly the editing services answer. */
@NonNullByDefault
package org.casewright.benchmarks.language;

import org.eclipse.jdt.annotation.NonNullByDefault;
