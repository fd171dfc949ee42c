package org.casewright.engine.evaluate;

import java.util.Optional;

/**
 * How to cross-validate adaptation.
 *
 * @param mostRules if given, rules are learned even around a domain's own; see {@link
 *     AdaptationEvaluator}
 */
public record EvaluateOptions(int folds, Optional<Integer> mostRules) {
  public static final EvaluateOptions DEFAULT = new EvaluateOptions(10, Optional.empty());
}
