/** Cross-validates adaptation, and reports on it. */
@NonNullByDefault
package org.casewright.engine.evaluate;

import org.eclipse.jdt.annotation.NonNullByDefault;
