/** ARFF files, with the label conventions of Mulan and MEKA. */
@NonNullByDefault
package org.casewright.tables.arff;

import org.eclipse.jdt.annotation.NonNullByDefault;
