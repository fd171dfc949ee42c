/** Mining runs and verdicts as EMF objects, and their files. */
@NonNullByDefault
package org.casewright.model;

import org.eclipse.jdt.annotation.NonNullByDefault;
