/** The operations that join several bundles, a package each. */
@NonNullByDefault
package org.casewright.engine;

import org.eclipse.jdt.annotation.NonNullByDefault;
