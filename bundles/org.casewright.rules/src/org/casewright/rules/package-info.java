/** Adaptation rules as values, and what it means for them to fire. */
@NonNullByDefault
package org.casewright.rules;

import org.eclipse.jdt.annotation.NonNullByDefault;
