/** Tests that run the packaged product, and the code that it generates, as users would. */
@NonNullByDefault
package org.casewright.conformance;

import org.eclipse.jdt.annotation.NonNullByDefault;
