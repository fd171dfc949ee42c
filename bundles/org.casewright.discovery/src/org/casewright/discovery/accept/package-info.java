/** Drafts the rule of each row, rates it by its gain, and accepts rows in turn. */
@NonNullByDefault
package org.casewright.discovery.accept;

import org.eclipse.jdt.annotation.NonNullByDefault;
