package org.casewright.runtime.solve;

import java.util.List;
import org.casewright.runtime.vocabulary.Value;

/**
 * How the vote on one attribute went.
 *
 * @param voted its result, before any bound
 * @param disagreement for an average, the mean distance of the proposals from it; else the share of
 *     the weight that is against the result
 * @param tied the values that lead alike, the result first; none unless there are several
 */
public record VoteOutcome(Value voted, boolean averaged, double disagreement, List<Value> tied) {}
