/** The bindings of the editing services, and their use without a language server. */
@NonNullByDefault
package org.casewright.dsl.ide;

import org.eclipse.jdt.annotation.NonNullByDefault;
