package org.casewright.tables.cells;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.DateOrder;
import org.casewright.tables.options.ReadingOption;
import org.casewright.tables.text.CellWords;
import org.casewright.tables.text.DateSpelling;
import org.casewright.tables.text.NumberSpelling;

/** Reads a column of numbers, dates or ordered symbols. */
final class RangedCells implements Intervals.Bounds {
  // Spreadsheets count days from the end of 1899; these bounds are the years 1927 and 2119.
  private static final int SERIAL_OF_1970 = 25_569;
  private static final int FIRST_SERIAL = 10_000;
  private static final int LAST_SERIAL = 80_000;

  private final Cells cells;
  private final Attribute attribute;
  private final boolean open;
  private final Conventions conventions;
  private final ReadingContext reading;
  private final Spellings levels;
  private Optional<Character> decimal = Optional.empty();
  private Optional<DateOrder> order;
  private NumberSpelling.Quantity sample = new NumberSpelling.Quantity("", "");
  private int current;

  RangedCells(Cells cells, Expectation expected, Conventions conventions, ReadingContext reading) {
    this.cells = cells;
    this.attribute = expected.attribute();
    this.open = expected.open();
    this.conventions = conventions;
    this.reading = reading;
    this.levels = new Spellings(attribute.levels());
    this.order = reading.options().dateOrder();
  }

  NumberColumn read() {
    double[] byCode = new double[cells.size()];
    Arrays.fill(byCode, Double.NaN);
    Map<Integer, Range> intervalsByCode = new HashMap<>();
    for (int code : attribute.kind() == Kind.ORDERED ? cells.known() : cells.quantities()) {
      current = code;
      byCode[code] =
          cells.isTyped(code) && attribute.kind() == Kind.NUMBER
              ? typed(code)
              : read(cells.text(code));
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
    if (!sample.unit().isEmpty()) {
      reading.note(
          "unit",
          0,
          "Column "
              + CellWords.quote(cells.name())
              + " is read as numbers, without the unit "
              + CellWords.quote(sample.unit())
              + ".");
    }
    return new NumberColumn(points, intervals);
  }

  @Override
  public double read(String text) {
    if (attribute.kind() == Kind.ORDERED) {
      Optional<String> level = levels.find(text);
      return level.isPresent() && !text.isEmpty()
          ? attribute.levels().indexOf(level.get())
          : Double.NaN;
    }
    return attribute.kind() == Kind.DATE ? date(text) : number(text);
  }

  private double typed(int code) {
    double value = cells.raw().number(code);
    if (Double.isInfinite(value)) {
      return Double.NaN;
    }
    if (cells.text(code).endsWith("%")) {
      checkUnit(new NumberSpelling.Quantity("", "%"));
    }
    return value;
  }

  private void checkUnit(NumberSpelling.Quantity quantity) {
    if (quantity.unit().isEmpty()) {
      return;
    }
    if (sample.unit().isEmpty()) {
      sample = conventions.withUnitOfCases(cells).orElse(quantity);
    }
    if (!sample.unitKey().equals(quantity.unitKey())) {
      throw reading.error(
          "unfit-cell",
          cells.line(current),
          cells.describe(current)
              + " has another unit than "
              + CellWords.quote(sample.unit())
              + ".",
          "Give the whole column in one unit.");
    }
  }

  private double number(String text) {
    NumberSpelling.Quantity quantity = NumberSpelling.quantity(text);
    String number = quantity.number();
    double byPoint = NumberSpelling.parse(number, '.');
    double byComma =
        number.contains(".") || number.contains(",") ? NumberSpelling.parse(number, ',') : byPoint;
    double value = Double.isNaN(byPoint) ? byComma : byPoint;
    if (!Double.isNaN(value)) {
      checkUnit(quantity);
    }

    if (Double.isNaN(byComma) || value == byComma) {
      return value;
    }
    if (decimal.isEmpty()) {
      decimal = Optional.of(conventions.decimal(cells, current));
    }
    return decimal.get() == '.' ? byPoint : byComma;
  }

  private double date(String text) {
    if (CellWords.isDigits(text)) {
      double day = DateSpelling.parseDigits(text);
      return Double.isNaN(day) ? serial(text) : day;
    }
    double dayFirst = DateSpelling.parse(text, DateOrder.DAY_FIRST);
    double monthFirst = DateSpelling.parse(text, DateOrder.MONTH_FIRST);
    if (Double.compare(dayFirst, monthFirst) == 0) {
      return dayFirst;
    }
    if (order.isEmpty()) {
      order = Optional.of(conventions.order(cells, current));
    }
    return order.get() == DateOrder.DAY_FIRST ? dayFirst : monthFirst;
  }

  private static double serial(String digits) {
    double serial = Double.parseDouble(digits);
    return serial >= FIRST_SERIAL && serial <= LAST_SERIAL ? serial - SERIAL_OF_1970 : Double.NaN;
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
    String kind =
        attribute.kind() == Kind.NUMBER
            ? "a number"
            : DateSpelling.isDate(text) ? "a date in this order of day and month" : "a date";
    return reading.error(
        "unfit-cell",
        cells.line(current),
        cells.describe(current) + " is not " + kind + ".",
        "Correct it, or name it as a mark for missing values with "
            + reading.option(ReadingOption.MISSING, text)
            + ".");
  }
}
