package org.casewright.runtime.limits;

/**
 * The chance that a voted value is right: a logistic function of the sources' agreement and of the
 * nearest one's distance.
 *
 * @param usualDistance that of a held-out case, on average
 * @param leastSimilarity below it too few answers were tried to tell, and the chance fades to 0
 */
public record ChanceModel(
    double intercept,
    double byAgreement,
    double byNearness,
    double usualDistance,
    double leastSimilarity) {
  /** Keeps the odds of a unanimous vote finite. */
  private static final double SMOOTHING = 0.05;

  /** The log odds of the share of the vote that a value won. */
  public static double agreement(double disagreement) {
    return Math.log((1 - disagreement + SMOOTHING) / (disagreement + SMOOTHING));
  }

  /** From 1 for an equal problem, through 0 at the usual distance, towards -1. */
  public static double nearness(double similarity, double usualDistance) {
    double distance = Math.max(0, 1 - similarity);
    return (usualDistance - distance) / (usualDistance + distance);
  }

  public double chance(double disagreement, double similarity) {
    double reach = similarity < leastSimilarity ? similarity / leastSimilarity : 1;
    return reach
        * reach
        / (1
            + Math.exp(
                -intercept
                    - byAgreement * agreement(disagreement)
                    - byNearness * nearness(similarity, usualDistance)));
  }
}
