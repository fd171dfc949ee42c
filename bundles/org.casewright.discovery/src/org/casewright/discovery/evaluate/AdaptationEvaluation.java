package org.casewright.discovery.evaluate;

import java.util.List;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * The outcome of cross-validation.
 *
 * @param trials fold by fold
 * @param rulesByFold how many rules each fold had
 * @param effects the most helpful first
 */
public record AdaptationEvaluation(
    Vocabulary vocabulary,
    List<HeldOutCase> trials,
    List<Integer> rulesByFold,
    List<RuleEffect> effects) {
  /** One for each attribute of the solution. */
  public List<Comparison> comparisons() {
    return vocabulary.attributes(Side.SOLUTION).stream()
        .map(attribute -> Comparison.of(attribute, trials))
        .toList();
  }
}
