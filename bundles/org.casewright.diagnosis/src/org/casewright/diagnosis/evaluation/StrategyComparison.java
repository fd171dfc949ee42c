package org.casewright.diagnosis.evaluation;

import java.util.List;

/**
 * The strategies' scores on the same held-out cases.
 *
 * @param folds 0 if the cases came from a file of their own
 * @param testedFolds fewer than the folds if those were enough
 * @param scores the last is of the strategy that was asked for, or else of the default
 * @param ceiling the mean accuracy of always retrieving the one case whose diagnoses fit best
 */
public record StrategyComparison(
    int cases, int folds, int testedFolds, List<StrategyScore> scores, double ceiling) {
  public StrategyScore main() {
    return scores.get(scores.size() - 1);
  }
}
