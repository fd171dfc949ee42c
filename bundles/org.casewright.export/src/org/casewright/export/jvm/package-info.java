/** The Java library, and what plugs it into jCOLIBRI, Drools and myCBR. */
@NonNullByDefault
package org.casewright.export.jvm;

import org.eclipse.jdt.annotation.NonNullByDefault;
