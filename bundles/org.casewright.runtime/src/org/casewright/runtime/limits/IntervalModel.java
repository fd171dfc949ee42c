package org.casewright.runtime.limits;

/**
 * How far the truth may lie from a number: a multiple of three powers, of the sources'
 * disagreement, of the nearest one's distance, and of the number's own size.
 */
public record IntervalModel(double multiple, Power disagreement, Power distance, Power size) {
  /** The share of the truths that an interval is meant to hold. */
  public static final double COVERAGE = 0.9;

  /** Grows from 1, at a value of 0. */
  public record Power(double unit, double exponent) {
    public double of(double value) {
      return Math.pow(1 + value / unit, exponent);
    }
  }

  public double halfWidth(double answer, double sourcesApart, double similarity) {
    return multiple
        * disagreement.of(sourcesApart)
        * distance.of(Math.max(0, 1 - similarity))
        * size.of(Math.abs(answer));
  }
}
