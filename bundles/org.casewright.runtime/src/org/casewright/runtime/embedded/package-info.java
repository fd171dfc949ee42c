/** What an application that embeds the runtime needs: plain Java values, and data as resources. */
@NonNullByDefault
package org.casewright.runtime.embedded;

import org.eclipse.jdt.annotation.NonNullByDefault;
