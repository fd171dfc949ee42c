package org.casewright.tables.cells;

import java.util.Optional;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.ColumnConventions;
import org.casewright.runtime.text.ColumnNotation;
import org.casewright.runtime.text.DateOrder;
import org.casewright.runtime.text.DateSpelling;
import org.casewright.runtime.text.NumberSpelling;
import org.casewright.runtime.text.QuantityReader;
import org.casewright.runtime.text.ShortTimes;
import org.casewright.runtime.text.ShortYears;
import org.casewright.runtime.text.UnreadableValueException;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ReadingOption;

/** Reads the numbers, dates or times of one column. Its other cells help to settle a doubt. */
final class QuantityCells implements ColumnConventions {
  private static final String PERCENT = "%";

  private static final int DAYS_A_YEAR = 366;

  private final Cells cells;
  private final Attribute attribute;
  private final Conventions conventions;
  private final ReadingContext reading;
  private final QuantityReader reader;
  private Optional<ColumnNotation> notation = Optional.empty();
  private final BareNumbers bareNumbers = new BareNumbers();
  private int firstWithUnit = -1;
  private int current;
  private int bareTyped = -1;
  private boolean hasTypedPercent;

  QuantityCells(Cells cells, Attribute attribute, Conventions conventions, ReadingContext reading) {
    this.cells = cells;
    this.attribute = attribute;
    this.conventions = conventions;
    this.reading = reading;
    this.reader = new QuantityReader(attribute, conventions.isAlone() ? this::notation : this);
  }

  /** NaN if it is none. The text is a part of the cell with this code. */
  double read(String text, int code) {
    current = code;
    boolean knewCentury = reader.isLastCentury().isPresent();
    try {
      if (attribute.isPlainNumber() && cells.isTyped(code)) {
        return counted(typed(text), text.endsWith(PERCENT));
      }
      double value = reader.read(text);
      if (attribute.isPlainNumber()) {
        counted(value, !reader.unit().isEmpty() && !NumberSpelling.quantity(text).unit().isEmpty());
      }
      if (conventions.holdsQueries()
          && !conventions.isAlone()
          && cells.raw().declared().isEmpty()) {
        checkAlone(text, value);
      }
      if (!knewCentury && reader.isLastCentury().isPresent() && !notation().years().holdsBirths()) {
        noteCentury(reader.isLastCentury().get());
      }
      return value;
    } catch (UnreadableValueException refused) {
      throw error(refused);
    }
  }

  /** That of the numbers read so far; empty if they have none. */
  String unit() {
    return reader.percentsAreShares() ? "" : reader.unit();
  }

  /** Once all cells are read. */
  void noteUnit() {
    if (!conventions.holdsQueries() && bareNumbers.doubt(reader.unit(), cells.name())) {
      throw reading.error(
          "unfit-cell",
          cells.line(firstWithUnit),
          cells.describe(firstWithUnit)
              + " stands among bare numbers that seem to be in another unit.",
          "Give the whole column in one unit, and write that in every cell or in none.");
    }
    if (!reader.unit().isEmpty()) {
      reading.note(
          "unit",
          0,
          "Column "
              + CellWords.quote(cells.name())
              + " is read as "
              + (reader.percentsAreShares()
                  ? "shares of 1, as the cases give it."
                  : "numbers, without the unit " + CellWords.quote(reader.unit()) + "."));
    }
  }

  @Override
  public ColumnNotation notation() {
    if (notation.isEmpty()) {
      notation = Optional.of(conventions.notation(attribute));
    }
    return notation.get();
  }

  @Override
  public boolean definesUnit() {
    return !conventions.holdsQueries();
  }

  @Override
  public Optional<Character> decimalFor(String number) {
    return conventions.decimal(cells, current, number, attribute);
  }

  @Override
  public Optional<DateOrder> orderFor(String date) {
    return conventions.order(cells, date, attribute);
  }

  @Override
  public ShortYears yearsWith(String date) {
    ShortYears years = notation().years().with(date);
    for (String text : cells.quantityTexts()) {
      years = years.with(text);
    }
    return years;
  }

  @Override
  public ShortTimes timesWith(String time) {
    ShortTimes times = notation().times().with(time);
    for (String text : cells.quantityTexts()) {
      times = times.with(text);
    }
    return times;
  }

  /** Other queries may settle what the cases leave open, but may not overrule them. */
  private void checkAlone(String text, double value) {
    double alone;
    try {
      alone = new QuantityReader(attribute, this::notation).read(text);
    } catch (UnreadableValueException open) {
      return;
    }
    // What is no number, like (4,5), may still be an interval.
    if (Double.compare(alone, value) == 0
        || !attribute.isPlainNumber() && Double.isNaN(alone + value)) {
      return;
    }
    String code = "ambiguous-date";
    String remedy =
        "Say how this file writes it by adding " + either(ReadingOption.DATE_ORDER, "dmy", "mdy");
    if (attribute.isPlainNumber()) {
      code = "ambiguous-number";
      remedy =
          "Name this file's decimal mark by adding "
              + either(ReadingOption.DECIMAL, "point", "comma");
    } else if (attribute.notation() == Notation.TIME) {
      code = "ambiguous-time";
      remedy = "Give hours, minutes and seconds, as in 0:03:45.";
    } else if (Math.abs(alone - value) > DAYS_A_YEAR) {
      code = "ambiguous-year";
      remedy = "Give all four digits of its year.";
    }
    throw reading.error(
        code,
        cells.line(current),
        cells.describe(current)
            + " has one value as this file is written, and another as the cases are.",
        remedy);
  }

  private double counted(double value, boolean hasUnit) {
    bareNumbers.add(value, hasUnit);
    firstWithUnit = hasUnit && firstWithUnit < 0 ? current : firstWithUnit;
    return value;
  }

  private double typed(String text) {
    double value = cells.raw().number(current);
    boolean isPercent = text.endsWith(PERCENT);
    hasTypedPercent |= isPercent;
    bareTyped = isPercent || value == 0 ? bareTyped : current;
    if (hasTypedPercent && bareTyped >= 0) {
      throw reading.error(
          "unfit-cell",
          cells.line(bareTyped),
          cells.describe(bareTyped) + " stands among percentages, and may be one or a share of 1.",
          "Give the whole column one number format.");
    }
    return reader.inUnit(text, value, isPercent ? PERCENT : "");
  }

  private void noteCentury(boolean isPast) {
    reading.note(
        "short-year",
        cells.line(current),
        "The year of "
            + cells.describe(current)
            + " is taken to lie in "
            + (isPast ? "the last century" : "this century")
            + ". If it does not, use "
            + reading.option(ReadingOption.LAST_YEAR, lastYear(!isPast))
            + ".");
  }

  /** In a file, an option settles what the advice would have mended cell by cell. */
  private InputException error(UnreadableValueException refused) {
    String cell = cells.describe(current);
    int line = cells.line(current);
    return switch (refused.refusal()) {
      case OPEN_DECIMAL_MARK ->
          reading.error(
              "ambiguous-number",
              line,
              cell.startsWith("\"(")
                  ? cell + " has two readings, which its decimal mark tells apart."
                  : "The mark in " + cell + " may start decimals or group thousands.",
              // For a value alone, the option would also change how the cases are read.
              conventions.isAlone()
                  ? refused.advice()
                  : "Name the decimal mark by adding "
                      + either(ReadingOption.DECIMAL, "point", "comma"));
      case OPEN_DATE_ORDER ->
          reading.error(
              "ambiguous-date",
              line,
              "The date " + cell + " may start with the day or with the month.",
              "Say which by adding " + either(ReadingOption.DATE_ORDER, "dmy", "mdy"));
      case OPEN_CENTURY ->
          reading.error(
              "ambiguous-year",
              line,
              "The year of " + cell + " may lie in the last century or in this one.",
              "Name the last year that a date can have, as in "
                  + either(ReadingOption.LAST_YEAR, lastYear(true), lastYear(false)));
      case OPEN_TIME ->
          reading.error(
              "ambiguous-time",
              line,
              cell + " may be hours and minutes, or minutes and seconds.",
              "Say which by adding " + either(ReadingOption.SHORT_TIMES, "hours", "minutes"));
      case OTHER_UNIT ->
          reading.error(
              "unfit-cell",
              line,
              cell + " has another unit than " + CellWords.quote(reader.unit()) + ".",
              conventions.holdsQueries() ? refused.advice() : "Give the whole column in one unit.");
      case UNKNOWN_UNIT ->
          reading.error(
              "unfit-cell",
              line,
              cell + " has a unit that the cases do not show.",
              refused.advice());
      case TOO_LARGE ->
          reading.error(
              "too-large",
              line,
              cell
                  + " is beyond "
                  + Numbers.exact(Numbers.LARGEST)
                  + ", the largest number to calculate with.",
              "Give the column in a larger unit, or mark the value as missing by adding "
                  + reading.option(ReadingOption.MISSING, cells.text(current))
                  + ".");
      case NO_VALUE -> reading.error("unfit-cell", line, cell + " is no value.", refused.advice());
    };
  }

  private String either(ReadingOption option, String one, String other) {
    return reading.option(option, one) + " or " + reading.option(option, other) + ".";
  }

  private static String lastYear(boolean isPast) {
    return String.valueOf(
        isPast ? ShortYears.FIRST_DOUBTED_YEAR - 1 : DateSpelling.USUAL_LAST_YEAR);
  }
}
