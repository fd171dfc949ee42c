/** How people write names and values. */
@NonNullByDefault
package org.casewright.runtime.text;

import org.eclipse.jdt.annotation.NonNullByDefault;
