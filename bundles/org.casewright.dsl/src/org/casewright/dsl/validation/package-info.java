/** Joins the language's own checks and the engine's into one list of problems with fixes. */
@NonNullByDefault
package org.casewright.dsl.validation;

import org.eclipse.jdt.annotation.NonNullByDefault;
