/** Case bases, held as primitive columns. */
@NonNullByDefault
package org.casewright.runtime.cases;

import org.eclipse.jdt.annotation.NonNullByDefault;
