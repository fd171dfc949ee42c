/** What differs in meaning between two versions of a domain, and which answers that changes. */
@NonNullByDefault
package org.casewright.checking.diff;

import org.eclipse.jdt.annotation.NonNullByDefault;
