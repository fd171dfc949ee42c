/** Writing files safely, and knowing when they have changed. */
@NonNullByDefault
package org.casewright.core;

import org.eclipse.jdt.annotation.NonNullByDefault;
