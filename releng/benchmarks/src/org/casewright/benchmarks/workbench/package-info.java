/** How fast the workbench starts. */
@NonNullByDefault
package org.casewright.benchmarks.workbench;

import org.eclipse.jdt.annotation.NonNullByDefault;
