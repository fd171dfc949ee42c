/** How far an answer can be trusted: declining, intervals, chances, and their words. */
@NonNullByDefault
package org.casewright.runtime.limits;

import org.eclipse.jdt.annotation.NonNullByDefault;
