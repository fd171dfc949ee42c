package org.casewright.runtime.text;

import org.casewright.runtime.vocabulary.Notation;

/** What the first part of a time like 3:45 counts, in the queries of one attribute. */
public enum ShortTimes {
  HOURS,
  /** Hours up to 24:00, and open beyond. */
  TIMES_OF_DAY,
  MINUTES,
  OPEN;

  private static final int HOURS_A_DAY = 24;

  /** Whether the text is such a time. */
  public static boolean isShort(String text) {
    return text.matches("-?\\d+:[0-5]\\d");
  }

  /** The hours of such a time, or NaN if they are open. */
  public double hours(String text) {
    double hours = Notation.TIME.read(text);
    return switch (this) {
      case HOURS -> hours;
      case TIMES_OF_DAY -> hours > HOURS_A_DAY ? Double.NaN : hours;
      case MINUTES -> Notation.TIME.ofMillis(hours * Notation.MILLIS_AN_HOUR / 60);
      case OPEN -> Double.NaN;
    };
  }
}
