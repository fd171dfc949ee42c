/** Learns similarities, retrieval and adaptation rules for a domain. */
@NonNullByDefault
package org.casewright.engine.learn;

import org.eclipse.jdt.annotation.NonNullByDefault;
