/** What a rule does to each attribute of a solution. */
@NonNullByDefault
package org.casewright.rules.effects;

import org.eclipse.jdt.annotation.NonNullByDefault;
