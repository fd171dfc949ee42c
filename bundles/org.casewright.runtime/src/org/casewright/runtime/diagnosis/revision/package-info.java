/** Carries prepared knowledge over to cases that have changed, without learning anew. */
@NonNullByDefault
package org.casewright.runtime.diagnosis.revision;

import org.eclipse.jdt.annotation.NonNullByDefault;
