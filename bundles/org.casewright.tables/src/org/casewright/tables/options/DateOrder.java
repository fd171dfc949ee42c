package org.casewright.tables.options;

/** Which of day and month is written first. */
public enum DateOrder {
  DAY_FIRST,
  MONTH_FIRST
}
