package org.casewright.runtime.diagnosis;

import java.util.Map;

/**
 * How a diagnoser works, with all that the user left open filled in.
 *
 * @param strategy never {@link Strategy#AUTO}
 * @param reuseThreshold infinite if no whole case is reused before candidates are built
 * @param leastConfidence what a candidate needs beside its similarity to solve a query
 * @param cutOff the chance from which a diagnosis adds to a candidate's quality
 * @param trials the F1 of each strategy that was tried on the cases, each case held out in turn
 */
public record Settings(
    Strategy strategy,
    CandidateRanking ranking,
    double threshold,
    double reuseThreshold,
    double leastConfidence,
    double cutOff,
    Map<Strategy, Double> trials) {}
