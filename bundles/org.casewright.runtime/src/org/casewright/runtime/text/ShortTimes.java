package org.casewright.runtime.text;

/** What the first part of a time like 3:45 counts, in the queries of one attribute. */
public enum ShortTimes {
  HOURS,
  /** Hours up to 24:00, and open beyond. */
  TIMES_OF_DAY,
  MINUTES,
  OPEN
}
