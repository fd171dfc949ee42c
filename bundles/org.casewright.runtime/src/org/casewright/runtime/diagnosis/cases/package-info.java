/** Cases with their diagnoses, cut into the subcases of each partition. */
@NonNullByDefault
package org.casewright.runtime.diagnosis.cases;

import org.eclipse.jdt.annotation.NonNullByDefault;
