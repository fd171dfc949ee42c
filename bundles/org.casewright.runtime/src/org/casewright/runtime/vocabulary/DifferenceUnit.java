package org.casewright.runtime.vocabulary;

import java.time.LocalDate;

/** In what the difference of two numbers or dates is counted. */
public enum DifferenceUnit {
  /** That of the values themselves. */
  PLAIN,
  /** Hundredths of the query's number. */
  PERCENT,
  /** Of the calendar, so that the last day of one is a whole month before the next day. */
  MONTHS,
  /** Of the calendar. */
  YEARS;

  /** Days beyond this have no place in the calendar. */
  private static final double MOST_DAYS = 1e9;

  /** The case's value minus the query's. It never falls as the case's value rises. */
  public double between(double source, double query) {
    return switch (this) {
      case PLAIN -> source - query;
      case PERCENT -> source == query ? 0 : 100 * (source - query) / Math.abs(query);
      case MONTHS, YEARS -> count(source) - count(query);
    };
  }

  private double count(double days) {
    LocalDate date =
        LocalDate.ofEpochDay((long) Math.floor(Math.max(-MOST_DAYS, Math.min(MOST_DAYS, days))));
    return this == YEARS ? date.getYear() : 12 * date.getYear() + date.getMonthValue();
  }
}
