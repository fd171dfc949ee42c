/** Proposing rules that would have got one wrong answer right. */
@NonNullByDefault
package org.casewright.discovery.correct;

import org.eclipse.jdt.annotation.NonNullByDefault;
