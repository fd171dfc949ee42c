package org.casewright.tables.cells;

import java.time.LocalDate;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.DateOrder;
import org.casewright.runtime.text.DateSpelling;
import org.casewright.runtime.text.NumberSpelling;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ReadingOption;

/** Reads the dates and timestamps of one column, and settles their order and century once. */
final class DateCells {
  // Spreadsheets count days from the end of 1899; these bounds are the years 1927 and 2119.
  private static final int SERIAL_OF_1970 = 25_569;
  private static final int FIRST_SERIAL = 10_000;
  private static final int LAST_SERIAL = 80_000;

  private static final int LAST_YEAR_OF_OLD_CENTURY = 1999;
  // Where spreadsheets turn to the last century. A fixed year gives a file one reading for good.
  private static final int FIRST_DOUBTED_YEAR = 2030;
  private static final int CLEAR_LEAD = 3;
  private static final List<String> BIRTH = List.of("birth", "born", "dob", "geb", "naissance");

  private final Cells cells;
  private final Conventions conventions;
  private final ReadingContext reading;
  private final boolean holdsBirths;
  private final double firstDoubted;
  private Optional<DateOrder> order;
  private Optional<Boolean> isLastCentury = Optional.empty();

  DateCells(Cells cells, Conventions conventions, ReadingContext reading) {
    this.cells = cells;
    this.conventions = conventions;
    this.reading = reading;
    this.order = reading.options().dateOrder();
    String name = CellWords.nameKey(cells.name());
    boolean isBirth = false;
    for (String word : BIRTH) {
      isBirth |= name.contains(word);
    }
    this.holdsBirths = isBirth;
    // Nobody is born after today.
    this.firstDoubted =
        isBirth
            ? System.currentTimeMillis() / Notation.MILLIS_A_DAY + 1
            : startOf(FIRST_DOUBTED_YEAR);
  }

  /**
   * Days since 1970 with the time of day, or NaN. The text is a part of the cell with this code.
   */
  double timestamp(String text, int code) {
    double day = dayOrSerial(text, code);
    return Notation.TIMESTAMP.ofMillis(day * Notation.MILLIS_A_DAY + DateSpelling.timeInUtc(text));
  }

  /** Whole days since 1970, or NaN. */
  double day(String text, int code) {
    return Math.floor(dayOrSerial(text, code));
  }

  private double dayOrSerial(String text, int code) {
    int digits = CellWords.endOfDigits(text, 0);
    if (digits == text.length() || digits == "45306".length() && text.charAt(digits) == '.') {
      double day = DateSpelling.parseDigits(text);
      double serial = NumberSpelling.literal(text);
      return serial >= FIRST_SERIAL && serial <= LAST_SERIAL ? serial - SERIAL_OF_1970 : day;
    }
    double day = day(text, code, reading.options().lastYear().orElse(DateSpelling.USUAL_LAST_YEAR));
    if (!(day >= firstDoubted) || reading.options().lastYear().isPresent()) {
      return day;
    }
    double earlier = day(text, code, LAST_YEAR_OF_OLD_CENTURY);
    if (earlier != day && isLastCentury.isEmpty()) {
      isLastCentury = Optional.of(holdsBirths || settleCentury(code));
    }
    return isLastCentury.orElse(false) ? earlier : day;
  }

  private double day(String text, int code, int lastYear) {
    double dayFirst = DateSpelling.parse(text, DateOrder.DAY_FIRST, lastYear);
    boolean startsWithYear = CellWords.endOfDigits(text, 0) == "2024".length();
    double monthFirst =
        startsWithYear ? dayFirst : DateSpelling.parse(text, DateOrder.MONTH_FIRST, lastYear);
    if (Double.compare(dayFirst, monthFirst) == 0) {
      return dayFirst;
    }
    if (order.isEmpty()) {
      order = Optional.of(conventions.order(cells, code));
    }
    return order.get() == DateOrder.DAY_FIRST ? dayFirst : monthFirst;
  }

  /** Whether the doubted years come much closer to the other dates in the last century. */
  private boolean settleCentury(int code) {
    DoubleSummaryStatistics sure = new DoubleSummaryStatistics();
    DoubleSummaryStatistics ahead = new DoubleSummaryStatistics();
    DoubleSummaryStatistics behind = new DoubleSummaryStatistics();
    for (Cells column : List.of(cells, conventions.ofCases(cells).orElse(cells))) {
      for (int known : column.quantities()) {
        double usual = roughDay(column.text(known), DateSpelling.USUAL_LAST_YEAR);
        double earlier = roughDay(column.text(known), LAST_YEAR_OF_OLD_CENTURY);
        if (usual >= firstDoubted && usual != earlier) {
          ahead.accept(usual);
          behind.accept(earlier);
        } else if (!Double.isNaN(usual)) {
          sure.accept(usual);
        }
      }
    }
    double gapBefore = Math.max(0, sure.getMin() - behind.getMax());
    double gapAfter = Math.max(0, ahead.getMin() - sure.getMax());
    // Without other dates both gaps are infinite, and neither leads.
    boolean isPast = CLEAR_LEAD * gapBefore < gapAfter;
    boolean isFuture =
        CLEAR_LEAD * gapAfter < gapBefore && sure.getMin() >= startOf(LAST_YEAR_OF_OLD_CENTURY + 1);
    String past = reading.option(ReadingOption.LAST_YEAR, String.valueOf(FIRST_DOUBTED_YEAR - 1));
    String future =
        reading.option(ReadingOption.LAST_YEAR, String.valueOf(DateSpelling.USUAL_LAST_YEAR));
    if (!isPast && !isFuture) {
      throw reading.error(
          "ambiguous-year",
          cells.line(code),
          "The year of " + cells.describe(code) + " may lie in the last century or in this one.",
          "Name the last year that a date can have, as in " + past + " or " + future + ".");
    }
    reading.note(
        "short-year",
        cells.line(code),
        "The year of "
            + cells.describe(code)
            + " is taken to lie in "
            + (isPast ? "the last century" : "this century")
            + ". If it does not, use "
            + (isPast ? future : past)
            + ".");
    return isPast;
  }

  /** In either order of day and month. */
  private static double roughDay(String text, int lastYear) {
    double day = DateSpelling.parse(text, DateOrder.DAY_FIRST, lastYear);
    return Double.isNaN(day) ? DateSpelling.parse(text, DateOrder.MONTH_FIRST, lastYear) : day;
  }

  private static double startOf(int year) {
    return LocalDate.of(year, 1, 1).toEpochDay();
  }
}
