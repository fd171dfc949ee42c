/** Rules and cases as Xtext names, indexes and links them. */
@NonNullByDefault
package org.casewright.dsl.scoping;

import org.eclipse.jdt.annotation.NonNullByDefault;
