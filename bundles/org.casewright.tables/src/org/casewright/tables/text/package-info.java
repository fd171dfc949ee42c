/** Text files, and the spellings of names, numbers and dates in them. */
@NonNullByDefault
package org.casewright.tables.text;

import org.eclipse.jdt.annotation.NonNullByDefault;
