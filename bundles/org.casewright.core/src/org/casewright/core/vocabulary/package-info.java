/** The words of a domain: attributes, their values, and the hierarchy of concepts. */
@NonNullByDefault
package org.casewright.core.vocabulary;

import org.eclipse.jdt.annotation.NonNullByDefault;
