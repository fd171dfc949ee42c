/** The Python package for CBRkit. */
@NonNullByDefault
package org.casewright.export.python;

import org.eclipse.jdt.annotation.NonNullByDefault;
