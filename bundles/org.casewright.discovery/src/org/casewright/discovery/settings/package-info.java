/** What decides a mining run, and the steps that each setting bears on. */
@NonNullByDefault
package org.casewright.discovery.settings;

import org.eclipse.jdt.annotation.NonNullByDefault;
