/** Tables that people lay out themselves: delimited text and workbooks. */
@NonNullByDefault
package org.casewright.tables.sheets;

import org.eclipse.jdt.annotation.NonNullByDefault;
