package org.casewright.runtime.solve;

import org.casewright.runtime.firing.Adaptation;
import org.casewright.runtime.vocabulary.Description;

/** One firing of the rules, from one problem to the next on the way from a source to the target. */
public record ChainStep(Description from, Description to, Adaptation adaptation) {}
