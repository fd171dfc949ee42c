package org.casewright.engine.mine;

/**
 * How an itemset does as a rule on pairs of neighbouring cases.
 *
 * @param fired the pairs on which the rule fires
 * @param confirmed those of them whose target shows its change
 * @param baseRate how often that change follows the rule's source solution, whatever the problems
 */
public record Score(int fired, int confirmed, float baseRate) {
  public static final Score NONE = new Score(0, 0, 0);

  /**
   * Three standard errors, not two: an itemset that is shown is the best of many that were tried.
   */
  private static final double Z = 3;

  /** NaN if the rule fires on no pair. */
  public double confidence() {
    return (double) confirmed / fired;
  }

  /** How many times likelier the problem's items make the change; NaN without evidence. */
  public double lift() {
    return confidence() / baseRate;
  }

  /**
   * What itemsets are ranked by, at most 1: how much of the way from the base rate to certainty the
   * confidence surely goes. So 40 of 42 comes before 2 of 2, and a change that would have come
   * anyway earns little. Untried rules come after those that are ever right, and before the rest.
   */
  public double merit() {
    if (confirmed == 0) {
      return fired == 0 ? -1 : -2;
    }
    double gain = surely(confirmed, fired) - baseRate;
    return gain > 0 ? gain / (1 - baseRate) : gain;
  }

  /** The lower end of Wilson's interval for a share. */
  static double surely(double part, double whole) {
    return part == 0
        ? 0
        : (part + Z * Z / 2 - Z * Math.sqrt(part * (whole - part) / whole + Z * Z / 4))
            / (whole + Z * Z);
  }
}
