package org.casewright.tables.cells;

import java.time.LocalDate;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.DateOrder;
import org.casewright.tables.options.ReadingOption;
import org.casewright.tables.text.CellWords;
import org.casewright.tables.text.DateSpelling;
import org.casewright.tables.text.NumberSpelling;

/** Reads the dates and timestamps of one column, and settles their order and century once. */
final class DateCells {
  // Spreadsheets count days from the end of 1899; these bounds are the years 1927 and 2119.
  private static final int SERIAL_OF_1970 = 25_569;
  private static final int FIRST_SERIAL = 10_000;
  private static final int LAST_SERIAL = 80_000;

  private static final int LAST_YEAR_OF_OLD_CENTURY = 1999;
  private static final int CLEAR_LEAD = 3;
  private static final List<String> BIRTH = List.of("birth", "born", "dob", "geb", "naissance");

  private final Cells cells;
  private final Conventions conventions;
  private final ReadingContext reading;
  private final long today = System.currentTimeMillis() / Notation.MILLIS_A_DAY;
  private Optional<DateOrder> order;
  private Optional<Boolean> endsToday = Optional.empty();

  DateCells(Cells cells, Conventions conventions, ReadingContext reading) {
    this.cells = cells;
    this.conventions = conventions;
    this.reading = reading;
    this.order = reading.options().dateOrder();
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
    if (!(day > today) || reading.options().lastYear().isPresent()) {
      return day;
    }
    double earlier = day(text, code, LAST_YEAR_OF_OLD_CENTURY);
    if (earlier != day && endsToday.isEmpty()) {
      endsToday = Optional.of(settleCentury(code));
    }
    return endsToday.orElse(false) ? earlier : day;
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

  /**
   * Whether the short years that would lie in the future are those of the century before: where
   * they are births, or come much closer to the other dates that way.
   */
  private boolean settleCentury(int code) {
    String name = CellWords.nameKey(cells.name());
    if (BIRTH.stream().anyMatch(name::contains)) {
      return true;
    }
    DoubleSummaryStatistics sure = new DoubleSummaryStatistics();
    DoubleSummaryStatistics ahead = new DoubleSummaryStatistics();
    DoubleSummaryStatistics behind = new DoubleSummaryStatistics();
    for (Cells column : List.of(cells, conventions.ofCases(cells).orElse(cells))) {
      for (int known : column.quantities()) {
        double usual = roughDay(column.text(known), DateSpelling.USUAL_LAST_YEAR);
        double earlier = roughDay(column.text(known), LAST_YEAR_OF_OLD_CENTURY);
        if (usual > today && usual != earlier) {
          ahead.accept(usual);
          behind.accept(earlier);
        } else if (!Double.isNaN(usual)) {
          sure.accept(usual);
        }
      }
    }
    boolean isAlone = sure.getCount() == 0;
    double first = isAlone ? startOf(DateSpelling.USUAL_LAST_YEAR - 99) : sure.getMin();
    double gapBefore = Math.max(0, first - behind.getMax());
    double gapAfter = Math.max(0, ahead.getMin() - (isAlone ? today : sure.getMax()));
    boolean isPast = CLEAR_LEAD * gapBefore < gapAfter;
    boolean isFuture =
        CLEAR_LEAD * gapAfter < gapBefore
            && (isAlone || first >= startOf(LAST_YEAR_OF_OLD_CENTURY + 1));
    String past =
        reading.option(
            ReadingOption.LAST_YEAR,
            String.valueOf(
                LocalDate.ofEpochDay((long) Math.min(today, ahead.getMin() - 366)).getYear()));
    String future =
        reading.option(ReadingOption.LAST_YEAR, String.valueOf(DateSpelling.USUAL_LAST_YEAR));
    if (!isPast && !isFuture) {
      throw reading.error(
          "ambiguous-year",
          cells.line(code),
          "The year of " + cells.describe(code) + " may lie in the last century or in the future.",
          "Name the last year that a date can have, as in " + past + " or " + future + ".");
    }
    reading.note(
        "short-year",
        cells.line(code),
        "The year of "
            + cells.describe(code)
            + " is taken to lie in the "
            + (isPast ? "last century" : "future")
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
