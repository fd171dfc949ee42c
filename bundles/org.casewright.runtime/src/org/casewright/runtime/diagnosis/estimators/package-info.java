/** The learned models that give each diagnosis a chance. */
@NonNullByDefault
package org.casewright.runtime.diagnosis.estimators;

import org.eclipse.jdt.annotation.NonNullByDefault;
