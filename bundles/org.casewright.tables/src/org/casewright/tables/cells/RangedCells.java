package org.casewright.tables.cells;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ReadingOption;
import org.casewright.tables.text.CellWords;
import org.casewright.tables.text.DateSpelling;
import org.casewright.tables.text.TimeSpelling;

/** Reads a column of numbers, times, dates or ordered symbols. */
final class RangedCells implements Intervals.Bounds {

  private final Cells cells;
  private final Attribute attribute;
  private final boolean open;
  private final NumberCells numbers;
  private final DateCells dates;
  private final ReadingContext reading;
  private final Spellings levels;

  private int current;

  RangedCells(Cells cells, Expectation expected, Conventions conventions, ReadingContext reading) {
    this.cells = cells;
    this.attribute = expected.attribute();
    this.open = expected.open();
    this.numbers = new NumberCells(cells, conventions, reading);
    this.dates = new DateCells(cells, conventions, reading);
    this.reading = reading;
    this.levels = new Spellings(attribute.levels());
  }

  NumberColumn read() {
    double[] byCode = new double[cells.size()];
    Arrays.fill(byCode, Double.NaN);
    Map<Integer, Range> intervalsByCode = new HashMap<>();
    for (int code : attribute.kind() == Kind.ORDERED ? cells.known() : cells.quantities()) {
      current = code;
      byCode[code] = read(cells.text(code));
      if (Double.isNaN(byCode[code]) && !cells.marks().isMissingQuantity(cells.text(code))) {
        Optional<Range> interval = Intervals.parse(cells.text(code), this);
        if (interval.isPresent()) {
          intervalsByCode.put(code, interval.get());
          byCode[code] = interval.get().middle();
        } else if (open && attribute.kind() == Kind.ORDERED) {
          reading.warn(
              "unseen-value",
              cells.line(code),
              cells.describe(code) + " is not one of its levels, and counts as unknown.",
              Spelling.suggest(cells.text(code), attribute.levels()));
        } else {
          throw unfit();
        }
      }
    }
    int[] codes = cells.raw().codes();
    double[] points = new double[codes.length];
    Map<Integer, Range> intervals = new HashMap<>();
    for (int row = 0; row < codes.length; row++) {
      points[row] = byCode[codes[row]];
      Range interval = intervalsByCode.isEmpty() ? null : intervalsByCode.get(codes[row]);
      if (interval != null && !interval.isPoint()) {
        intervals.put(row, interval);
      }
    }
    report(byCode);
    return new NumberColumn(points, intervals);
  }

  private void report(double[] byCode) {
    numbers.noteUnit();
    if (attribute.notation() == Notation.TIME) {
      checkMinutes(byCode);
    } else if (attribute.kind() == Kind.DATE && !open && Kinds.ofDates(cells).kind() != Kind.DATE) {
      reading.note(
          "whole-days",
          0,
          "Column "
              + CellWords.quote(cells.name())
              + " is declared as dates, so it counts whole days. Declare it as a timestamp to compare its times too.");
    }
  }

  @Override
  public double read(String text) {
    if (attribute.kind() == Kind.ORDERED) {
      Optional<String> level = levels.find(text);
      return level.isPresent() && !text.isEmpty()
          ? attribute.levels().indexOf(level.get())
          : Double.NaN;
    }
    if (attribute.kind() == Kind.DATE) {
      return dates.day(text, current);
    }
    double value =
        switch (attribute.notation()) {
          case PLAIN -> numbers.read(text, current);
          case TIME -> Notation.TIME.ofMillis(TimeSpelling.parse(text));
          case TIMESTAMP -> dates.timestamp(text, current);
        };
    if (Math.abs(value) > Numbers.LARGEST) {
      throw reading.error(
          "too-large",
          cells.line(current),
          cells.describe(current)
              + " is beyond "
              + Numbers.exact(Numbers.LARGEST)
              + ", the largest number to calculate with.",
          "Give the column in a larger unit, or mark the value as missing with "
              + reading.option(ReadingOption.MISSING, cells.text(current))
              + ".");
    }
    return value;
  }

  /**
   * Beside 1:02:10, a stopwatch's 59:30 is the shorter time, but read as hours it is the longer.
   */
  private void checkMinutes(double[] hours) {
    double longest = Double.NEGATIVE_INFINITY;
    boolean isStopwatch = false;
    for (int code : cells.quantities()) {
      String text = cells.text(code);
      if (!TimeSpelling.hasTwoParts(text)) {
        longest = Math.max(longest, hours[code]);
        isStopwatch |=
            text.indexOf(':') > 0
                && Character.isDigit(text.charAt(text.length() - 1))
                && (text.indexOf(':') == 1 || text.indexOf(':') == text.lastIndexOf(':'));
      }
    }
    for (int code : isStopwatch ? cells.quantities() : List.<Integer>of()) {
      if (hours[code] > 2 * longest && TimeSpelling.hasTwoParts(cells.text(code))) {
        throw reading.error(
            "ambiguous-time",
            cells.line(code),
            cells.describe(code) + " may be hours and minutes, or minutes and seconds.",
            "Write all of its times with hours, minutes and seconds, as in 0:59:30.");
      }
    }
  }

  private InputException unfit() {
    String text = cells.text(current);
    if (attribute.kind() == Kind.ORDERED) {
      return reading.error(
          "unfit-cell",
          cells.line(current),
          cells.describe(current) + " is not one of its levels.",
          Spelling.suggest(text, attribute.levels()));
    }
    String kind;
    if (attribute.isPlainNumber()) {
      kind = "a number";
    } else if (attribute.notation() == Notation.TIME) {
      kind = "a time such as " + Notation.TIME.example();
    } else if (!DateSpelling.isDate(text)) {
      kind = "a date";
    } else {
      kind =
          Double.isNaN(DateSpelling.timeInUtc(text))
              ? "a date with a time such as 21:15 or 21:15+01:00"
              : "a date in this order of day and month";
    }
    return reading.error(
        "unfit-cell",
        cells.line(current),
        cells.describe(current) + " is not " + kind + ".",
        "Correct it, or name it as a mark for missing values with "
            + reading.option(ReadingOption.MISSING, text)
            + ".");
  }
}
