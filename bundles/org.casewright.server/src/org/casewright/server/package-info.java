/** Requests in, answers out: a domain as an HTTP service that follows its files. */
@NonNullByDefault
package org.casewright.server;

import org.eclipse.jdt.annotation.NonNullByDefault;
