/** Case bases, held as primitive columns. */
@NonNullByDefault
package org.casewright.core.cases;

import org.eclipse.jdt.annotation.NonNullByDefault;
