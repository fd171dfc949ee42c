/** Prepares cases for the miner: filters, cut points, properties and pairs. */
@NonNullByDefault
package org.casewright.discovery.input;

import org.eclipse.jdt.annotation.NonNullByDefault;
