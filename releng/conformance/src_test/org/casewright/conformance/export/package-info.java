/** Generated code in its runtimes, held to the engine's answers. */
@NonNullByDefault
package org.casewright.conformance.export;

import org.eclipse.jdt.annotation.NonNullByDefault;
