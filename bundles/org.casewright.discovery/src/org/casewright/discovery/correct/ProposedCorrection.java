package org.casewright.discovery.correct;

import java.util.List;
import org.casewright.checking.gain.ChangedAnswer;
import org.casewright.checking.gain.Gain;
import org.casewright.runtime.rules.Rule;

/**
 * A rule with which the query is answered rightly, and no passing test fails.
 *
 * @param changed the held-out answers that it makes better or worse, those that fare worst first
 */
public record ProposedCorrection(Rule rule, Gain gain, List<ChangedAnswer> changed) {}
