/** The boolean properties of cases, which the mining paper calls Φ. */
@NonNullByDefault
package org.casewright.core.properties;

import org.eclipse.jdt.annotation.NonNullByDefault;
