/** Each rule as a plot, with the cases behind it. */
@NonNullByDefault
package org.casewright.checking.plots;

import org.eclipse.jdt.annotation.NonNullByDefault;
