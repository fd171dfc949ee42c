/** Diagnoses queries, evaluates the strategies, learns partitions and retains cases. */
@NonNullByDefault
package org.casewright.engine.diagnose;

import org.eclipse.jdt.annotation.NonNullByDefault;
