/** What every part of answering shares: diagnostics, progress, numbers and bit sets. */
@NonNullByDefault
package org.casewright.runtime;

import org.eclipse.jdt.annotation.NonNullByDefault;
