/** Estimates of each diagnosis's chance: by profiles, and by the votes of cases. */
@NonNullByDefault
package org.casewright.diagnosis.estimators;

import org.eclipse.jdt.annotation.NonNullByDefault;
