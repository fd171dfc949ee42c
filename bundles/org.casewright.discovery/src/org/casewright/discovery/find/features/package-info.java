/** Attributes sorted into bins, and the tests that found rules make on them. */
@NonNullByDefault
package org.casewright.discovery.find.features;

import org.eclipse.jdt.annotation.NonNullByDefault;
