package org.casewright.runtime.diagnosis;

import java.util.Optional;

/**
 * The paper's k, l, m and n.
 *
 * @param solutions k: the answer and its alternatives
 * @param hypotheses l
 * @param candidates m: the candidates that are ranked
 * @param subcases n: the most subcases that cover one hypothesis, in each partition
 */
public record CandidateLimits(
    int solutions, int hypotheses, int candidates, Optional<Integer> subcases) {
  public static final CandidateLimits DEFAULT = new CandidateLimits(5, 5, 10, Optional.empty());
}
