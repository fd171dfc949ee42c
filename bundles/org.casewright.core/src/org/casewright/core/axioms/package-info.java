/** What a domain file says about its concepts, free of any ontology library. */
@NonNullByDefault
package org.casewright.core.axioms;

import org.eclipse.jdt.annotation.NonNullByDefault;
