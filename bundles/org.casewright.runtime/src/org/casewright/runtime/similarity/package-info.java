/** How alike problems are, and which cases lie nearest. */
@NonNullByDefault
package org.casewright.runtime.similarity;

import org.eclipse.jdt.annotation.NonNullByDefault;
