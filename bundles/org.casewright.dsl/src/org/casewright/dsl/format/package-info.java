/** Lays files out. Only white space ever changes. */
@NonNullByDefault
package org.casewright.dsl.format;

import org.eclipse.jdt.annotation.NonNullByDefault;
