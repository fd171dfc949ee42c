/** Patterns and tests, which an analyst writes beside the rules. */
@NonNullByDefault
package org.casewright.rules;

import org.eclipse.jdt.annotation.NonNullByDefault;
