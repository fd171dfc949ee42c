package org.casewright.runtime.similarity;

/** Makes one similarity of local ones, each as its attribute contributes. */
public final class Amalgamation {
  private double lost;
  private double compared;
  private double limit = Double.POSITIVE_INFINITY;
  private double floor;

  /**
   * @param difference 1 minus the local similarity
   */
  public void add(Measure measure, double weight, double difference) {
    switch (measure.attribute().scoring().contribution()) {
      case MEAN, SQUARED -> {
        lost += weight * difference;
        compared += weight;
      }
      case LIMITING -> limit = Math.min(limit, measure.bound(1 - difference));
      case SUFFICIENT -> floor = Math.max(floor, measure.bound(1 - difference));
    }
  }

  public double similarity() {
    return of(lost, compared, limit, floor);
  }

  /**
   * @param limit infinite if nothing limits
   */
  static double of(double lost, double compared, double limit, double floor) {
    double unlimited = compared > 0 ? 1 - lost / compared : Double.isFinite(limit) ? 1 : 0;
    return Similarity.rounded(Math.max(floor, Math.min(limit, unlimited)));
  }
}
