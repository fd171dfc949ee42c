/** Fits the estimators, their weights and their calibration. */
@NonNullByDefault
package org.casewright.diagnosis.estimators;

import org.eclipse.jdt.annotation.NonNullByDefault;
