/** Learns which words of a text point to which solutions. */
@NonNullByDefault
package org.casewright.discovery.learn.words;

import org.eclipse.jdt.annotation.NonNullByDefault;
