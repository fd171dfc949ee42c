package org.casewright.adaptation.solve;

import org.casewright.core.vocabulary.Description;
import org.casewright.rules.firing.Adaptation;

/** One firing of the rules, from one problem to the next on the way from a source to the target. */
public record Hop(Description from, Description to, Adaptation adaptation) {}
