/** The editing services over the Language Server Protocol. */
@NonNullByDefault
package org.casewright.dsl.lsp;

import org.eclipse.jdt.annotation.NonNullByDefault;
