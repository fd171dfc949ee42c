/** What a diagnosis is asked with, and what it answers. */
@NonNullByDefault
package org.casewright.runtime.diagnosis;

import org.eclipse.jdt.annotation.NonNullByDefault;
