/** What every part of learning works on: cases paired with their neighbours, and tests on them. */
@NonNullByDefault
package org.casewright.discovery.learn.pairs;

import org.eclipse.jdt.annotation.NonNullByDefault;
