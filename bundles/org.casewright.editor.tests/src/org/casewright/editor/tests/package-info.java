/** Drives the editor in a running workbench. */
@NonNullByDefault
package org.casewright.editor.tests;

import org.eclipse.jdt.annotation.NonNullByDefault;
