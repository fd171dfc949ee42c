/** Mining as nine steps, from a domain to ranked itemsets. */
@NonNullByDefault
package org.casewright.discovery.mine;

import org.eclipse.jdt.annotation.NonNullByDefault;
