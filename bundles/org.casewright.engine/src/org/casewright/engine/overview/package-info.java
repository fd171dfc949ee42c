/** The state of a domain at a glance, and what to do next. */
@NonNullByDefault
package org.casewright.engine.overview;

import org.eclipse.jdt.annotation.NonNullByDefault;
