/** Mining as nine steps, from a domain to ranked itemsets. */
@NonNullByDefault
package org.casewright.engine.mine;

import org.eclipse.jdt.annotation.NonNullByDefault;
