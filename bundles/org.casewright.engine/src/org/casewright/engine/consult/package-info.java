/** One problem at a time: typed into a form, answered with its reasons, and kept as a case. */
@NonNullByDefault
package org.casewright.engine.consult;

import org.eclipse.jdt.annotation.NonNullByDefault;
