/** Learns similarities, retrieval and a small set of adaptation rules from a case base. */
@NonNullByDefault
package org.casewright.discovery.learn;

import org.eclipse.jdt.annotation.NonNullByDefault;
