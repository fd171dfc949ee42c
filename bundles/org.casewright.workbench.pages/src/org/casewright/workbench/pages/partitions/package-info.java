/** The Partitions page. */
@NonNullByDefault
package org.casewright.workbench.pages.partitions;

import org.eclipse.jdt.annotation.NonNullByDefault;
