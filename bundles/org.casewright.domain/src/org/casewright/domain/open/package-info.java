/** Opens tables and ontologies, and joins them with what domain files declare. */
@NonNullByDefault
package org.casewright.domain.open;

import org.eclipse.jdt.annotation.NonNullByDefault;
