/** What all targets share: the lowered domain, templates, and names for source text. */
@NonNullByDefault
package org.casewright.export;

import org.eclipse.jdt.annotation.NonNullByDefault;
