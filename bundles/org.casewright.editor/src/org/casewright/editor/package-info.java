/** The language's editing services in the Eclipse text editor. */
@NonNullByDefault
package org.casewright.editor;

import org.eclipse.jdt.annotation.NonNullByDefault;
