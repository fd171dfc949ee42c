/** Chooses the findings that are most worth asking for. */
@NonNullByDefault
package org.casewright.runtime.diagnosis.questions;

import org.eclipse.jdt.annotation.NonNullByDefault;
