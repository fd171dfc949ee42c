/** Solving queries, and their JSON, for the command line, the service and the workbench. */
@NonNullByDefault
package org.casewright.engine.solve;

import org.eclipse.jdt.annotation.NonNullByDefault;
