package org.casewright.runtime.vocabulary;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import org.casewright.runtime.Numbers;

/** How the values of an attribute are written. Times count to the millisecond. */
public enum Notation {
  PLAIN("4.5"),
  /** A time of day or a duration, in hours. */
  TIME("21:15"),
  /** A date with a time of day in UTC, in days since 1970-01-01. */
  TIMESTAMP("2024-03-31T21:15"),
  /** Of a symbol: free text, which is compared by its words. */
  TEXT("The printer is out of toner.");

  public static final long MILLIS_AN_HOUR = 3_600_000;
  public static final long MILLIS_A_DAY = 24 * MILLIS_AN_HOUR;

  private static final long MILLIS_A_MINUTE = 60_000;

  // Beyond this, a double no longer tells milliseconds apart.
  private static final double MOST_MILLIS = 1e15;

  private final String example;

  Notation(String example) {
    this.example = example;
  }

  public String example() {
    return example;
  }

  /** The value of so many milliseconds. Equal times get equal numbers only by this one way. */
  public double ofMillis(double millis) {
    return Math.rint(millis) / unit() + 0.0;
  }

  /** The nearest value that can be written. */
  public double nearest(double value) {
    return isTime(value) ? ofMillis(value * unit()) : value;
  }

  public String show(double value) {
    if (!isTime(value)) {
      return Numbers.exact(value);
    }
    long millis = Math.round(value * unit());
    return this == TIME
        ? (millis < 0 ? "-" : "") + clock(Math.abs(millis))
        : LocalDate.ofEpochDay(Math.floorDiv(millis, MILLIS_A_DAY))
            + "T"
            + clock(Math.floorMod(millis, MILLIS_A_DAY));
  }

  /** The value of a text as {@link #show} writes it, or of a date alone; else NaN. */
  public double read(String text) {
    try {
      if (this == PLAIN) {
        return new BigDecimal(text).doubleValue();
      }
      if (this == TIME) {
        return ofMillis(text.startsWith("-") ? -millis(text.substring(1)) : millis(text));
      }
      int end = Math.max(text.indexOf('T'), text.indexOf(' '));
      double day = LocalDate.parse(end < 0 ? text : text.substring(0, end)).toEpochDay();
      double time = end < 0 ? 0 : millis(text.substring(end + 1));
      return time < MILLIS_A_DAY ? ofMillis(day * MILLIS_A_DAY + time) : Double.NaN;
    } catch (NumberFormatException | DateTimeException e) {
      return Double.NaN;
    }
  }

  /** The milliseconds of hours and minutes like 9:05, which seconds may follow; else NaN. */
  public static double millis(String clock) {
    int colon = clock.indexOf(':');
    int seconds = colon + ":00".length();
    if (colon < 1 || clock.length() < seconds || clock.charAt(colon + 1) > '5') {
      return Double.NaN;
    }
    double millis =
        digits(clock, 0, colon) * MILLIS_AN_HOUR
            + digits(clock, colon + 1, seconds) * MILLIS_A_MINUTE;
    if (clock.length() == seconds) {
      return millis;
    }
    int point = seconds + ":00".length();
    if (clock.length() < point || clock.charAt(seconds) != ':' || clock.charAt(seconds + 1) > '5') {
      return Double.NaN;
    }
    millis += 1000 * digits(clock, seconds + 1, point);
    if (clock.length() == point) {
      return millis;
    }
    int places = clock.length() - point - 1;
    return places > 0 && ".,".indexOf(clock.charAt(point)) >= 0
        ? millis + 1000 * digits(clock, point + 1, clock.length()) / Math.pow(10, places)
        : Double.NaN;
  }

  private boolean isTime(double value) {
    return this != PLAIN && Math.abs(value * unit()) < MOST_MILLIS;
  }

  private double unit() {
    return this == TIME ? MILLIS_AN_HOUR : MILLIS_A_DAY;
  }

  private static double digits(String text, int from, int to) {
    double value = 0;
    for (int at = from; at < to; at++) {
      char digit = text.charAt(at);
      value = digit >= '0' && digit <= '9' ? 10 * value + (digit - '0') : Double.NaN;
    }
    return value;
  }

  private static String clock(long millis) {
    long rest = millis % MILLIS_A_MINUTE;
    return padded(millis / MILLIS_AN_HOUR)
        + ":"
        + padded(millis % MILLIS_AN_HOUR / MILLIS_A_MINUTE)
        + (rest == 0 ? "" : ":" + padded(rest / 1000))
        + (rest % 1000 == 0 ? "" : "." + Long.toString(1000 + rest % 1000).substring(1));
  }

  private static String padded(long number) {
    return (number < 10 ? "0" : "") + number;
  }
}
