/** Learns weights, local similarities and the size of the neighbourhood. */
@NonNullByDefault
package org.casewright.adaptation.learn.retrieval;

import org.eclipse.jdt.annotation.NonNullByDefault;
