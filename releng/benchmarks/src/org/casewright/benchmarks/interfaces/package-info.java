/** Every feature through each interface, on inputs that nothing was tuned on. */
@NonNullByDefault
package org.casewright.benchmarks.interfaces;

import org.eclipse.jdt.annotation.NonNullByDefault;
