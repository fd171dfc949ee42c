package org.casewright.discovery.learn.retrieval;

/** A number that gradient descent tunes, by Adam, and that a prior draws back to where it began. */
final class Parameter {
  private static final double MOMENTUM = 0.8;
  private static final double MEMORY = 0.98;

  private final double prior;
  private final double stiffness;
  private double value;
  private double slope;
  private double speed;
  private double variance;
  private double maturity;

  /**
   * @param freedom how far from the prior the value is expected to end
   */
  Parameter(double prior, double freedom) {
    this.prior = prior;
    this.value = prior;
    this.stiffness = 1 / (freedom * freedom);
  }

  double value() {
    return value;
  }

  /** Adds how one target's loss grows with the value. */
  void push(double more) {
    slope += more;
  }

  /**
   * @param share the part of the prior's pull that falls to the targets since the last step
   */
  void step(double rate, double share) {
    slope += share * stiffness * (value - prior);
    speed = MOMENTUM * speed + (1 - MOMENTUM) * slope;
    variance = MEMORY * variance + (1 - MEMORY) * slope * slope;
    maturity = MEMORY * maturity + (1 - MEMORY);
    value -= variance > 0 ? rate * speed / Math.sqrt(variance / maturity) : 0;
    slope = 0;
  }
}
