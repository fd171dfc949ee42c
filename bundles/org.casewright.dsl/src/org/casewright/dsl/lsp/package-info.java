/** Xtext's language server, set up for this language. */
@NonNullByDefault
package org.casewright.dsl.lsp;

import org.eclipse.jdt.annotation.NonNullByDefault;
