package org.casewright.runtime;

import java.math.BigDecimal;
import java.math.MathContext;

/** Writes numbers the same way everywhere, whatever the locale. */
public final class Numbers {
  /** The largest number that is read. Spans, squares and sums of such numbers stay finite. */
  public static final double LARGEST = 1e100;

  private static final double LARGEST_PLAIN = 1e15;
  private static final double SMALLEST_PLAIN = 1e-9;

  private Numbers() {}

  /** A short text that reads back as exactly this number: {@code 45}, not {@code 45.0}. */
  public static String exact(double number) {
    double size = Math.abs(number);
    if (number == Math.rint(number) && size < LARGEST_PLAIN) {
      return Long.toString((long) number);
    }
    return size >= SMALLEST_PLAIN && size < LARGEST_PLAIN
        ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
        : Double.toString(number);
  }

  public static double round(double number, int significantDigits) {
    return Double.isFinite(number)
        ? BigDecimal.valueOf(number).round(new MathContext(significantDigits)).doubleValue()
        : number;
  }

  /** A share of 0.1234 as {@code 12.3%}. */
  public static String percent(double share) {
    return exact(round(100 * share, 3)) + "%";
  }

  /** A count with its noun, as in {@code 1 case} and {@code 1,728 cases}. */
  public static String count(long count, String one, String several) {
    return grouped(count) + " " + (count == 1 ? one : several);
  }

  public static String count(long count, String noun) {
    return count(count, noun, noun + "s");
  }

  /** Groups by hand: loading the JDK's locale data would take a tenth of a short run. */
  public static String grouped(long count) {
    StringBuilder digits = new StringBuilder(Long.toString(count));
    for (int at = digits.length() - 3; at > (count < 0 ? 1 : 0); at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }
}
