/** What a user can say about how a table is to be read. */
@NonNullByDefault
package org.casewright.tables.options;

import org.eclipse.jdt.annotation.NonNullByDefault;
