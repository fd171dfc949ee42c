/** Rules and ontologies as plain data, for runtimes that have no reasoner. */
@NonNullByDefault
package org.casewright.export.lowering;

import org.eclipse.jdt.annotation.NonNullByDefault;
