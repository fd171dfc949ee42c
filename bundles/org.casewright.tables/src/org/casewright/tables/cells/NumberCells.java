package org.casewright.tables.cells;

import java.math.BigDecimal;
import java.util.Optional;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.NumberSpelling;
import org.casewright.runtime.text.NumberSpelling.Quantity;
import org.casewright.tables.grid.ReadingContext;

/** Reads the numbers of one column, and settles their decimal mark and unit once. */
final class NumberCells {
  private static final Quantity PERCENT = new Quantity("", "%");

  private final Cells cells;
  private final Conventions conventions;
  private final ReadingContext reading;
  private Optional<Character> decimal = Optional.empty();
  private Optional<Quantity> sample = Optional.empty();
  private boolean percentsAreShares;
  private int bareTyped = -1;
  private boolean hasTypedPercent;

  NumberCells(Cells cells, Conventions conventions, ReadingContext reading) {
    this.cells = cells;
    this.conventions = conventions;
    this.reading = reading;
  }

  /** NaN if it is none. The text is a part of the cell with this code. */
  double read(String text, int code) {
    if (cells.isTyped(code)) {
      return typed(text, code);
    }
    Quantity quantity = NumberSpelling.quantity(text);
    String number = quantity.number();
    double byPoint = NumberSpelling.parse(number, '.');
    double byComma =
        number.contains(".") || number.contains(",") ? NumberSpelling.parse(number, ',') : byPoint;
    double value = Double.isNaN(byPoint) ? byComma : byPoint;
    if (!Double.isNaN(byComma) && value != byComma) {
      if (decimal.isEmpty()) {
        decimal = Optional.of(conventions.decimal(cells, code));
      }
      value = decimal.get() == '.' ? byPoint : byComma;
    }
    return Double.isNaN(value) || quantity.unit().isEmpty() ? value : inUnit(value, quantity, code);
  }

  /** That of the numbers read so far; empty if they have none. */
  String unit() {
    return sample.filter(one -> !percentsAreShares).map(Quantity::unit).orElse("");
  }

  void noteUnit() {
    if (sample.isPresent()) {
      reading.note(
          "unit",
          0,
          "Column "
              + CellWords.quote(cells.name())
              + " is read as "
              + (percentsAreShares
                  ? "shares of 1, as the cases give it."
                  : "numbers, without the unit " + CellWords.quote(sample.get().unit()) + "."));
    }
  }

  private double typed(String text, int code) {
    double value = cells.raw().number(code);
    boolean isPercent = text.endsWith(PERCENT.unit());
    hasTypedPercent |= isPercent;
    bareTyped = isPercent || value == 0 ? bareTyped : code;
    if (hasTypedPercent && bareTyped >= 0) {
      throw reading.error(
          "unfit-cell",
          cells.line(bareTyped),
          cells.describe(bareTyped) + " stands among percentages, and may be one or a share of 1.",
          "Give the whole column one number format.");
    }
    return isPercent ? inUnit(value, PERCENT, code) : value;
  }

  private double inUnit(double value, Quantity quantity, int code) {
    if (sample.isEmpty()) {
      Optional<Cells> cases = conventions.ofCases(cells);
      Optional<Quantity> theirs = cases.isEmpty() ? Optional.empty() : withUnit(cases.get());
      sample = Optional.of(theirs.orElse(quantity));
      percentsAreShares =
          quantity.unit().equals(PERCENT.unit())
              && cases.isPresent()
              && theirs.isEmpty()
              && areShares(cases.get());
    }
    if (!sample.get().unitKey().equals(quantity.unitKey())) {
      throw reading.error(
          "unfit-cell",
          cells.line(code),
          cells.describe(code)
              + " has another unit than "
              + CellWords.quote(sample.get().unit())
              + ".",
          "Give the whole column in one unit.");
    }
    return percentsAreShares && Double.isFinite(value)
        ? BigDecimal.valueOf(value).movePointLeft(2).doubleValue()
        : value;
  }

  private static Optional<Quantity> withUnit(Cells column) {
    return column.quantities().stream()
        .map(column::text)
        .filter(NumberSpelling::isNumber)
        .map(NumberSpelling::quantity)
        .filter(quantity -> !quantity.unit().isEmpty())
        .findFirst();
  }

  private static boolean areShares(Cells column) {
    return !column.quantities().isEmpty()
        && column.quantities().stream()
            .allMatch(
                code -> Math.abs(NumberSpelling.literal(column.text(code).replace(',', '.'))) <= 1);
  }
}
