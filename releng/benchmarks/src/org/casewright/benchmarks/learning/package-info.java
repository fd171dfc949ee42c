/** How long learning and solving take, as whole processes. */
@NonNullByDefault
package org.casewright.benchmarks.learning;

import org.eclipse.jdt.annotation.NonNullByDefault;
