/** A table's cells as text, before any has a type. Every format is read into this form. */
@NonNullByDefault
package org.casewright.tables.grid;

import org.eclipse.jdt.annotation.NonNullByDefault;
