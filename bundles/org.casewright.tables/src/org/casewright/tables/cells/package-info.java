/** Gives a column of texts its kind and its values. */
@NonNullByDefault
package org.casewright.tables.cells;

import org.eclipse.jdt.annotation.NonNullByDefault;
