/** From syntax trees to the values of core, rules and engine. Each reader checks its own topic. */
@NonNullByDefault
package org.casewright.dsl.translate;

import org.eclipse.jdt.annotation.NonNullByDefault;
