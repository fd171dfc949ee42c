/** The editor of a domain, which puts the pages together. */
@NonNullByDefault
package org.casewright.workbench.pages;

import org.eclipse.jdt.annotation.NonNullByDefault;
