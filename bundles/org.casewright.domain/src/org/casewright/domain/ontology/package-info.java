/** Shows and explains the properties of cases, and exports a domain as OWL. */
@NonNullByDefault
package org.casewright.domain.ontology;

import org.eclipse.jdt.annotation.NonNullByDefault;
