/** What a query insists on or forbids, and how that is written. */
@NonNullByDefault
package org.casewright.runtime.demands;

import org.eclipse.jdt.annotation.NonNullByDefault;
