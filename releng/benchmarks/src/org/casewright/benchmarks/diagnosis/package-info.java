/** How fast diagnosis is evaluated and asked. */
@NonNullByDefault
package org.casewright.benchmarks.diagnosis;

import org.eclipse.jdt.annotation.NonNullByDefault;
