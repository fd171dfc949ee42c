/** An opened case base with all that is known about it. */
@NonNullByDefault
package org.casewright.domain;

import org.eclipse.jdt.annotation.NonNullByDefault;
