/** Between the texts of a form and the values of a case. */
@NonNullByDefault
package org.casewright.domain.forms;

import org.eclipse.jdt.annotation.NonNullByDefault;
