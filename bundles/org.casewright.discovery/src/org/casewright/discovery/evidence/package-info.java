/** Tries itemsets on near pairs, and orders them by how well these confirm them. */
@NonNullByDefault
package org.casewright.discovery.evidence;

import org.eclipse.jdt.annotation.NonNullByDefault;
