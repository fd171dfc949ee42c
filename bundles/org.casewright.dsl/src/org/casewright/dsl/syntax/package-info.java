/** Parsed files, and positions and problems in them. */
@NonNullByDefault
package org.casewright.dsl.syntax;

import org.eclipse.jdt.annotation.NonNullByDefault;
