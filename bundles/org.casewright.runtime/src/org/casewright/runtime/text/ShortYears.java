package org.casewright.runtime.text;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.casewright.runtime.vocabulary.Notation;

/**
 * What a column tells of the century of a year with two digits. Days count from 1970.
 *
 * @param lastYear the last that such a year can mean, if the user has named it
 * @param firstSure the first of its dates whose century is not in doubt
 * @param firstAhead the first of the others, if they lie in this century
 * @param lastBehind the last of the others, if they lie in the last century
 */
public record ShortYears(
    OptionalInt lastYear,
    boolean holdsBirths,
    double firstSure,
    double lastSure,
    double firstAhead,
    double lastBehind) {
  /**
   * Where spreadsheets turn to the last century. A fixed year gives a file one reading for good.
   */
  public static final int FIRST_DOUBTED_YEAR = 2030;

  static final int LAST_YEAR_OF_OLD_CENTURY = 1999;
  private static final int CLEAR_LEAD = 3;
  private static final List<String> BIRTH = List.of("birth", "born", "dob", "geb", "naissance");

  /** For a column of this name, before any of its dates is seen. */
  public static ShortYears of(String name, OptionalInt lastYear) {
    String key = CellWords.nameKey(name);
    boolean holdsBirths = false;
    for (String word : BIRTH) {
      holdsBirths |= key.contains(word);
    }
    double never = Double.POSITIVE_INFINITY;
    return new ShortYears(lastYear, holdsBirths, never, -never, never, -never);
  }

  /** With one more of the column's texts seen. */
  public ShortYears with(String text) {
    double usual = inEitherOrder(text, DateSpelling.USUAL_LAST_YEAR);
    if (Double.isNaN(usual)) {
      return this;
    }
    double earlier = isDoubted(usual) ? inEitherOrder(text, LAST_YEAR_OF_OLD_CENTURY) : usual;
    boolean isSure = earlier == usual;
    return new ShortYears(
        lastYear,
        holdsBirths,
        isSure ? Math.min(firstSure, usual) : firstSure,
        isSure ? Math.max(lastSure, usual) : lastSure,
        isSure ? firstAhead : Math.min(firstAhead, usual),
        isSure ? lastBehind : Math.max(lastBehind, earlier));
  }

  /** Whether a short year that usually gives this day might mean the last century. */
  boolean isDoubted(double day) {
    // Nobody is born after today.
    return holdsBirths
        ? day > System.currentTimeMillis() / Notation.MILLIS_A_DAY
        : day >= startOf(FIRST_DOUBTED_YEAR);
  }

  /** Whether the doubted years lie in the last century. Empty unless one is much the nearer. */
  Optional<Boolean> isLastCentury() {
    double gapBefore = Math.max(0, firstSure - lastBehind);
    double gapAfter = Math.max(0, firstAhead - lastSure);
    // Without other dates both gaps are infinite, and neither leads.
    if (holdsBirths || CLEAR_LEAD * gapBefore < gapAfter) {
      return Optional.of(true);
    }
    return CLEAR_LEAD * gapAfter < gapBefore && firstSure >= startOf(LAST_YEAR_OF_OLD_CENTURY + 1)
        ? Optional.of(false)
        : Optional.empty();
  }

  private static double inEitherOrder(String text, int lastYear) {
    double day = DateSpelling.parse(text, DateOrder.DAY_FIRST, lastYear);
    return Double.isNaN(day) ? DateSpelling.parse(text, DateOrder.MONTH_FIRST, lastYear) : day;
  }

  private static double startOf(int year) {
    return LocalDate.of(year, 1, 1).toEpochDay();
  }
}
