/** All that preparation learns, as plain data. */
@NonNullByDefault
package org.casewright.runtime.diagnosis.prepared;

import org.eclipse.jdt.annotation.NonNullByDefault;
