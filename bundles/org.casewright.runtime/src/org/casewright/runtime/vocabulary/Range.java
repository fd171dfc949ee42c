package org.casewright.runtime.vocabulary;

import java.time.LocalDate;

/**
 * An interval of numbers, of days since 1970, or of ranks among ordered symbols. A single value is
 * a point. An infinite bound is never closed.
 */
public record Range(double low, boolean lowClosed, double high, boolean highClosed)
    implements Value {
  public static final Range ALL =
      new Range(Double.NEGATIVE_INFINITY, false, Double.POSITIVE_INFINITY, false);

  public Range(double low, boolean lowClosed, double high, boolean highClosed) {
    // Adding zero turns -0 into 0, which records would tell apart.
    this.low = low + 0.0;
    this.high = high + 0.0;
    this.lowClosed = lowClosed && Double.isFinite(low);
    this.highClosed = highClosed && Double.isFinite(high);
  }

  public static Range point(double value) {
    return new Range(value, true, value, true);
  }

  public static Range below(double bound) {
    return new Range(Double.NEGATIVE_INFINITY, false, bound, false);
  }

  public static Range atMost(double bound) {
    return new Range(Double.NEGATIVE_INFINITY, false, bound, true);
  }

  public static Range atLeast(double bound) {
    return new Range(bound, true, Double.POSITIVE_INFINITY, false);
  }

  public static Range above(double bound) {
    return new Range(bound, false, Double.POSITIVE_INFINITY, false);
  }

  /** From {@code low} up to, but without, {@code high}. */
  public static Range from(double low, double high) {
    return new Range(low, true, high, false);
  }

  /** An ISO date, as ranges count it. */
  public static double day(String date) {
    return LocalDate.parse(date).toEpochDay();
  }

  public boolean isPoint() {
    return low == high && lowClosed && highClosed;
  }

  public boolean isEmpty() {
    return low > high || low == high && !isPoint();
  }

  public boolean contains(double value) {
    return (value > low || value == low && lowClosed)
        && (value < high || value == high && highClosed);
  }

  /** Whether the other interval lies wholly inside this one. */
  public boolean encloses(Range other) {
    return (other.low > low || other.low == low && (lowClosed || !other.lowClosed))
        && (other.high < high || other.high == high && (highClosed || !other.highClosed));
  }

  public Range intersect(Range other) {
    Range lower = low > other.low || low == other.low && !lowClosed ? this : other;
    Range upper = high < other.high || high == other.high && !highClosed ? this : other;
    return new Range(lower.low, lower.lowClosed, upper.high, upper.highClosed);
  }

  public boolean overlaps(Range other) {
    return !intersect(other).isEmpty();
  }

  /** The whole numbers in it, as dates and ranks are, between closed bounds. */
  public Range whole() {
    return new Range(
        lowClosed ? Math.ceil(low) : Math.floor(low) + 1,
        true,
        highClosed ? Math.floor(high) : Math.ceil(high) - 1,
        true);
  }

  /** The value itself, or the bound that it passes. */
  public double nearestTo(double value) {
    return Math.max(low, Math.min(high, value));
  }

  /** One number to stand for the interval: its middle, or its only finite bound. */
  public double middle() {
    if (Double.isFinite(low)) {
      return Double.isFinite(high) ? low + (high - low) / 2 : low;
    }
    return Double.isFinite(high) ? high : 0;
  }
}
