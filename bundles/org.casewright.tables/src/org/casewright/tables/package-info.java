/** Reads tables of every supported format as cases and queries. */
@NonNullByDefault
package org.casewright.tables;

import org.eclipse.jdt.annotation.NonNullByDefault;
