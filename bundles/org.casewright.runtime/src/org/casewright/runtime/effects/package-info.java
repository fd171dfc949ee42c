/** What a rule does to each attribute of a solution. */
@NonNullByDefault
package org.casewright.runtime.effects;

import org.eclipse.jdt.annotation.NonNullByDefault;
