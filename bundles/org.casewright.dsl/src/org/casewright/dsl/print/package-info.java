/** Values as formatted text of the language. Nothing here starts Xtext. */
@NonNullByDefault
package org.casewright.dsl.print;

import org.eclipse.jdt.annotation.NonNullByDefault;
