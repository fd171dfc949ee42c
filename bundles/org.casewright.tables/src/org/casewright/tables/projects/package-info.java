/** The case bases of other CBR tools: myCBR and jCOLIBRI. */
@NonNullByDefault
package org.casewright.tables.projects;

import org.eclipse.jdt.annotation.NonNullByDefault;
