/** How alike problems are, and which cases lie nearest. */
@NonNullByDefault
package org.casewright.core.similarity;

import org.eclipse.jdt.annotation.NonNullByDefault;
