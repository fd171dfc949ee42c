/** The Concepts page. */
@NonNullByDefault
package org.casewright.workbench.pages.concepts;

import org.eclipse.jdt.annotation.NonNullByDefault;
