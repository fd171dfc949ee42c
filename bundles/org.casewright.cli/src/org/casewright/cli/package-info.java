/** The command line: arguments in, text out. */
@NonNullByDefault
package org.casewright.cli;

import org.eclipse.jdt.annotation.NonNullByDefault;
