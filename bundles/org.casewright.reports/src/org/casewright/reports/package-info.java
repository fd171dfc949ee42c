/** Results without widgets: tables and plots that views, files and the terminal all show. */
@NonNullByDefault
package org.casewright.reports;

import org.eclipse.jdt.annotation.NonNullByDefault;
