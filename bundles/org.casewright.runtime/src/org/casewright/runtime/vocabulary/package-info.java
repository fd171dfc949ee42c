/** The words of a domain: attributes, their values, and the hierarchy of concepts. */
@NonNullByDefault
package org.casewright.runtime.vocabulary;

import org.eclipse.jdt.annotation.NonNullByDefault;
