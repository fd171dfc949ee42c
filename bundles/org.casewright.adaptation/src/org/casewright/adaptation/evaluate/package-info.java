/** Cross-validates retrieval alone beside retrieval with rules. */
@NonNullByDefault
package org.casewright.adaptation.evaluate;

import org.eclipse.jdt.annotation.NonNullByDefault;
