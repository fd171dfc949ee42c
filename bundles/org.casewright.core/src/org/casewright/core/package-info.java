/** What every operation shares: diagnostics, progress, and safe output. */
@NonNullByDefault
package org.casewright.core;

import org.eclipse.jdt.annotation.NonNullByDefault;
