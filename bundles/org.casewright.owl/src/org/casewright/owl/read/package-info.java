/** Parses ontology files and their imports. */
@NonNullByDefault
package org.casewright.owl.read;

import org.eclipse.jdt.annotation.NonNullByDefault;
