/** A domain's columns, and their similarities in the forms in which people edit them. */
@NonNullByDefault
package org.casewright.domain.attributes;

import org.eclipse.jdt.annotation.NonNullByDefault;
