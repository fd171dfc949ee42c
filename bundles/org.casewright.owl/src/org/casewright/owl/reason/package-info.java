/** Asks HermiT. */
@NonNullByDefault
package org.casewright.owl.reason;

import org.eclipse.jdt.annotation.NonNullByDefault;
