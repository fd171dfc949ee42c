/** Shows the manual that is shipped with the product, without a browser. */
@NonNullByDefault
package org.casewright.workbench.manual;

import org.eclipse.jdt.annotation.NonNullByDefault;
