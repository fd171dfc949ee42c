/** The application: its window, menus and perspective. */
@NonNullByDefault
package org.casewright.workbench.app;

import org.eclipse.jdt.annotation.NonNullByDefault;
