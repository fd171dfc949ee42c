/** Translates between names and values, and OWL's entities, literals and class expressions. */
@NonNullByDefault
package org.casewright.owl.terms;

import org.eclipse.jdt.annotation.NonNullByDefault;
