package org.casewright.runtime.text;

/** Which of day and month is written first. */
public enum DateOrder {
  DAY_FIRST,
  MONTH_FIRST
}
