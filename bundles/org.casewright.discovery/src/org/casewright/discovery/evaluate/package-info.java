/** Cross-validates retrieval alone beside retrieval with rules. */
@NonNullByDefault
package org.casewright.discovery.evaluate;

import org.eclipse.jdt.annotation.NonNullByDefault;
