/** What the services need to speak to a client of the Language Server Protocol. */
@NonNullByDefault
package org.casewright.dsl.protocol;

import org.eclipse.jdt.annotation.NonNullByDefault;
