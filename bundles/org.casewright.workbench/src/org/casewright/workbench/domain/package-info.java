/** The domain that the user is working on, which the views follow. */
@NonNullByDefault
package org.casewright.workbench.domain;

import org.eclipse.jdt.annotation.NonNullByDefault;
