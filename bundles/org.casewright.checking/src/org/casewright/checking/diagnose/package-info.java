/** Makes a domain ready to diagnose, for its tests and for all else. */
@NonNullByDefault
package org.casewright.checking.diagnose;

import org.eclipse.jdt.annotation.NonNullByDefault;
