package org.casewright.discovery.itemsets;

/**
 * How an itemset does as a rule on pairs of neighbouring cases.
 *
 * @param fired the pairs on which the rule fires
 * @param confirmed those of them whose target shows its change
 * @param baseRate how often that change follows the rule's source solution, whatever the problems
 */
public record ItemsetScore(int fired, int confirmed, float baseRate) {
  public static final ItemsetScore NONE = new ItemsetScore(0, 0, 0);

  /** NaN if the rule fires on no pair. */
  public double confidence() {
    return (double) confirmed / fired;
  }

  /** How many times likelier the problem's items make the change; NaN without evidence. */
  public double lift() {
    return confidence() / baseRate;
  }
}
