/** The packaged product's service, held to its command line, its document and its manual. */
@NonNullByDefault
package org.casewright.conformance.service;

import org.eclipse.jdt.annotation.NonNullByDefault;
