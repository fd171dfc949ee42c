/** Exports a domain in two steps: a plan that can be looked at, then its files. */
@NonNullByDefault
package org.casewright.engine.export;

import org.eclipse.jdt.annotation.NonNullByDefault;
