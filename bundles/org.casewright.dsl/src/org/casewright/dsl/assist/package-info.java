/** Xtext's services for names, colours and structure. */
@NonNullByDefault
package org.casewright.dsl.assist;

import org.eclipse.jdt.annotation.NonNullByDefault;
