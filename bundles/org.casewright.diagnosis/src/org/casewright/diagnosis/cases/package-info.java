/** Cases seen as findings and sets of diagnoses, whole or cut into subcases. */
@NonNullByDefault
package org.casewright.diagnosis.cases;

import org.eclipse.jdt.annotation.NonNullByDefault;
