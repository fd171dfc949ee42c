/** Folds and samples, which are the same on every run. */
@NonNullByDefault
package org.casewright.core.sampling;

import org.eclipse.jdt.annotation.NonNullByDefault;
