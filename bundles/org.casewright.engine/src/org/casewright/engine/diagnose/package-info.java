/** Diagnoses queries, evaluates the strategies, and learns partitions. */
@NonNullByDefault
package org.casewright.engine.diagnose;

import org.eclipse.jdt.annotation.NonNullByDefault;
