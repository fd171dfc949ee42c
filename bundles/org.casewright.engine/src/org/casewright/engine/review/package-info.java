/** Review by a colleague: rules go out in a workbook, and verdicts come back. */
@NonNullByDefault
package org.casewright.engine.review;

import org.eclipse.jdt.annotation.NonNullByDefault;
