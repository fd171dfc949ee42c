/** What the finders work on: cases paired with their neighbours. */
@NonNullByDefault
package org.casewright.discovery.find.pairs;

import org.eclipse.jdt.annotation.NonNullByDefault;
