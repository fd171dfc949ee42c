/** Composes rules, and finds the few from which the others follow. */
@NonNullByDefault
package org.casewright.rules.compose;

import org.eclipse.jdt.annotation.NonNullByDefault;
