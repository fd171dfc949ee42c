/** Texts: their words, and how alike two of them are. */
@NonNullByDefault
package org.casewright.runtime.words;

import org.eclipse.jdt.annotation.NonNullByDefault;
