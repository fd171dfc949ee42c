/** Learns weights, local similarities and the size of the neighbourhood. */
@NonNullByDefault
package org.casewright.discovery.learn.retrieval;

import org.eclipse.jdt.annotation.NonNullByDefault;
