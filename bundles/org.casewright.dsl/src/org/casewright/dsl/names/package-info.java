/** What each name in a file means, and where it is mentioned. */
@NonNullByDefault
package org.casewright.dsl.names;

import org.eclipse.jdt.annotation.NonNullByDefault;
