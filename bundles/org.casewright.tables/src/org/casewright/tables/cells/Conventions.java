package org.casewright.tables.cells;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.DateOrder;
import org.casewright.runtime.text.DateSpelling;
import org.casewright.runtime.text.Intervals;
import org.casewright.runtime.text.NumberSpelling;
import org.casewright.tables.grid.Dialect;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ReadingOption;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Settles texts that can be read two ways, by the user's word or by the texts around them that
 * cannot.
 */
public final class Conventions {
  /** The conventions of the cases, which are looked up only if their queries leave a doubt. */
  public interface Precedent {
    Precedent NONE = new Precedent() {};

    default Optional<Conventions> conventions() {
      return Optional.empty();
    }
  }

  private final Precedent precedent;
  private final List<Cells> columns;
  private final Optional<Dialect> dialect;
  private final ReadingContext reading;
  private @Nullable Set<Character> decimalsOfFile;
  private @Nullable Set<DateOrder> ordersOfFile;

  public Conventions(List<Cells> columns, Grid grid, ReadingContext reading, Precedent precedent) {
    this.precedent = precedent;
    this.columns = columns;
    this.dialect = grid.hints().dialect();
    this.reading = reading;
  }

  /** The decimal marks that the file's numbers prove. */
  public synchronized Set<Character> decimalsOfFile() {
    Set<Character> decimals = decimalsOfFile;
    if (decimals == null) {
      decimals = new HashSet<>();
      for (Cells column : columns) {
        decimals.addAll(decimals(column));
      }
      decimalsOfFile = decimals;
    }
    return decimals;
  }

  /**
   * The decimal mark of a column in which the cell with this code, like 1,234, has two readings.
   */
  char decimal(Cells cells, int code) {
    if (reading.options().decimal().isPresent()) {
      return reading.options().decimal().get();
    }
    if (cells.raw().declared().isPresent()) {
      return '.';
    }
    Set<Character> own = decimals(cells);
    Set<Character> proven = own.isEmpty() ? decimalsOfFile() : own;
    if (proven.size() == 1) {
      return proven.iterator().next();
    }
    char separator = separator();
    Set<Character> usual = proven.isEmpty() ? decimalsOfCases() : Set.of();
    if (usual.size() == 1) {
      return usual.iterator().next();
    }
    boolean hasComma = cells.text(code).contains(",");
    // Spreadsheets write semicolons where the comma is the decimal mark, and commas where it is
    // not.
    if (own.isEmpty() && !hasComma && separator != ';') {
      return '.';
    }
    if (proven.isEmpty() && separator == ',') {
      reading.note(
          "thousands",
          cells.line(code),
          "The comma of "
              + cells.describe(code)
              + " is taken to group thousands. If it is the decimal mark, use "
              + reading.option(ReadingOption.DECIMAL, "comma")
              + ".");
      return '.';
    }
    throw reading.error(
        "ambiguous-number",
        cells.line(code),
        "The mark in " + cells.describe(code) + " may start decimals or group thousands.",
        "Name the decimal mark with "
            + reading.option(ReadingOption.DECIMAL, "point")
            + " or "
            + reading.option(ReadingOption.DECIMAL, "comma")
            + ".");
  }

  /** The order of a column in which the cell with this code, like 01/02/2024, has two readings. */
  DateOrder order(Cells cells, int code) {
    if (reading.options().dateOrder().isPresent()) {
      return reading.options().dateOrder().get();
    }
    Set<DateOrder> own = orders(cells);
    if (own.isEmpty() && cells.text(code).indexOf('.') > 0 && cells.text(code).indexOf('.') <= 2) {
      return DateOrder.DAY_FIRST;
    }
    Set<DateOrder> proven = own.isEmpty() ? ordersOfFile() : own;
    if (proven.isEmpty() && precedent.conventions().isPresent()) {
      proven = precedent.conventions().get().ordersOfFile();
    }
    if (proven.size() == 1) {
      return proven.iterator().next();
    }
    throw reading.error(
        "ambiguous-date",
        cells.line(code),
        "The date " + cells.describe(code) + " may start with the day or with the month.",
        "Say which with "
            + reading.option(ReadingOption.DATE_ORDER, "dmy")
            + " or "
            + reading.option(ReadingOption.DATE_ORDER, "mdy")
            + ".");
  }

  /** The cases' column of the same name, if these are queries. */
  Optional<Cells> ofCases(Cells cells) {
    Optional<Conventions> cases = precedent.conventions();
    for (Cells column : cases.isPresent() ? cases.get().columns : List.<Cells>of()) {
      if (CellWords.nameKey(column.name()).equals(CellWords.nameKey(cells.name()))) {
        return Optional.of(column);
      }
    }
    return Optional.empty();
  }

  /** They count only if the queries are not visibly written in another dialect. */
  private Set<Character> decimalsOfCases() {
    Optional<Conventions> cases = dialect.isPresent() ? precedent.conventions() : Optional.empty();
    return cases.isPresent() && (columns.size() == 1 || cases.get().separator() == separator())
        ? cases.get().decimalsOfFile()
        : Set.of();
  }

  char separator() {
    return dialect.isPresent() ? dialect.get().separator() : ' ';
  }

  private synchronized Set<DateOrder> ordersOfFile() {
    Set<DateOrder> orders = ordersOfFile;
    if (orders == null) {
      orders = new HashSet<>();
      for (Cells column : columns) {
        orders.addAll(orders(column));
      }
      ordersOfFile = orders;
    }
    return orders;
  }

  private static Set<Character> decimals(Cells cells) {
    Set<Character> decimals = new HashSet<>();
    for (int code : cells.quantities()) {
      if (cells.isTyped(code)) {
        continue;
      }
      String number =
          NumberSpelling.quantity(Intervals.withoutComparison(cells.text(code))).number();
      boolean byPoint = !Double.isNaN(NumberSpelling.parse(number, '.'));
      boolean byComma = !Double.isNaN(NumberSpelling.parse(number, ','));
      if (byPoint != byComma) {
        decimals.add(byPoint ? '.' : ',');
      } else if (!byPoint) {
        return Set.of();
      }
    }
    return decimals;
  }

  private static Set<DateOrder> orders(Cells cells) {
    Set<DateOrder> orders = new HashSet<>();
    for (int code : cells.known()) {
      boolean dayFirst = !Double.isNaN(DateSpelling.parse(cells.text(code), DateOrder.DAY_FIRST));
      if (dayFirst == Double.isNaN(DateSpelling.parse(cells.text(code), DateOrder.MONTH_FIRST))) {
        orders.add(dayFirst ? DateOrder.DAY_FIRST : DateOrder.MONTH_FIRST);
      }
    }
    return orders;
  }
}
