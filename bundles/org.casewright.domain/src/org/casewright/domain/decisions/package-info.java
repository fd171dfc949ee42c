/** What an analyst has decided about single cases, and which cases that means today. */
@NonNullByDefault
package org.casewright.domain.decisions;

import org.eclipse.jdt.annotation.NonNullByDefault;
