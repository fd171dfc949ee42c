/** Finds rules in cases, for mining and for learning alike. */
@NonNullByDefault
package org.casewright.discovery.find;

import org.eclipse.jdt.annotation.NonNullByDefault;
