/** Adaptation rules as values, the test of their conditions, and their wording. */
@NonNullByDefault
package org.casewright.runtime.rules;

import org.eclipse.jdt.annotation.NonNullByDefault;
