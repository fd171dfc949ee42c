/** Opens tables and ontologies, and joins them with what domain files declare. */
@NonNullByDefault
package org.casewright.engine.open;

import org.eclipse.jdt.annotation.NonNullByDefault;
