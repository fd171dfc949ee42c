package org.casewright.tables.cells;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.DateSpelling;
import org.casewright.runtime.text.Intervals;
import org.casewright.runtime.text.KnownSpellings;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ReadingOption;

/** Reads a column of numbers, times, dates or ordered symbols. */
final class RangedCells implements Intervals.Bounds {

  private final Cells cells;
  private final Attribute attribute;
  private final boolean open;
  private final QuantityCells quantities;
  private final ReadingContext reading;
  private final KnownSpellings levels;

  private int current;

  RangedCells(Cells cells, Expectation expected, Conventions conventions, ReadingContext reading) {
    this.cells = cells;
    this.attribute = expected.attribute();
    this.open = expected.open();
    this.quantities = new QuantityCells(cells, attribute, conventions, reading);
    this.reading = reading;
    this.levels = new KnownSpellings(attribute.levels());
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
    report();
    return new NumberColumn(points, intervals, quantities.unit());
  }

  private void report() {
    quantities.noteUnit();
    if (attribute.kind() == Kind.DATE && !open && Kinds.ofDates(cells).kind() != Kind.DATE) {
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
    return quantities.read(text, current);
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
    String remedy =
        "Correct it, or name it as a mark for missing values by adding "
            + reading.option(ReadingOption.MISSING, text);
    if (attribute.isPlainNumber()) {
      kind = "a number";
    } else if (attribute.notation() == Notation.TIME) {
      kind = "a time such as " + Notation.TIME.example();
    } else if (!DateSpelling.isDate(text)) {
      kind = "a date";
    } else if (Double.isNaN(DateSpelling.timeInUtc(text))) {
      kind = "a date with a time such as 21:15 or 21:15+01:00";
      remedy =
          "Correct it, or compare whole days by adding "
              + reading.option(ReadingOption.TYPES, cells.name() + "=date");
    } else {
      kind = "a date in this order of day and month";
    }
    return reading.error(
        "unfit-cell",
        cells.line(current),
        cells.describe(current) + " is not " + kind + ".",
        remedy + ".");
  }
}
