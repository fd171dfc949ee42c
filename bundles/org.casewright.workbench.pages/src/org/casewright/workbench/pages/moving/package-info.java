/** Keeps files that name each other together when the user renames or moves some. */
@NonNullByDefault
package org.casewright.workbench.pages.moving;

import org.eclipse.jdt.annotation.NonNullByDefault;
