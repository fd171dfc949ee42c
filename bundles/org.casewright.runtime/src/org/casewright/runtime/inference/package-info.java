/** What an ontology entails of a problem, worked out from its clauses. */
@NonNullByDefault
package org.casewright.runtime.inference;

import org.eclipse.jdt.annotation.NonNullByDefault;
