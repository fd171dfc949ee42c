/** Checks a domain: the logic of its rules, their evidence, its tests and its gaps. */
@NonNullByDefault
package org.casewright.checking;

import org.eclipse.jdt.annotation.NonNullByDefault;
