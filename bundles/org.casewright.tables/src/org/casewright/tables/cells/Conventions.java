package org.casewright.tables.cells;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.ColumnNotation;
import org.casewright.runtime.text.DateOrder;
import org.casewright.runtime.text.DateSpelling;
import org.casewright.runtime.text.Intervals;
import org.casewright.runtime.text.NumberSpelling;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.tables.grid.Dialect;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ReadingOption;
import org.casewright.tables.options.ReadingOptions;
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

    default ColumnNotation notation(Attribute attribute, ReadingOptions options) {
      return CaseNotations.of(attribute, unit(attribute), options, conventions());
    }

    /** That of the cases' cells, in whichever of their files. Empty if they have none. */
    default String unit(Attribute attribute) {
      return "";
    }
  }

  private final Precedent precedent;
  private final boolean isAlone;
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
    this.isAlone = holdsQueries() && dialect.isEmpty() && grid.rows() == 1;
  }

  boolean holdsQueries() {
    return precedent != Precedent.NONE;
  }

  /** Whether this is one query without a dialect, whose values only the cases can settle. */
  boolean isAlone() {
    return isAlone;
  }

  ColumnNotation notation(Attribute attribute) {
    return precedent.notation(attribute, reading.options());
  }

  /** The decimal marks that a column's numbers prove, or else those of the whole file. */
  Set<Character> provenDecimals(Optional<Cells> column) {
    Set<Character> own = column.isPresent() ? decimals(column.get()) : Set.of();
    return own.isEmpty() ? decimalsOfFile() : own;
  }

  /** The orders of day and month that a column's dates prove, or else those of the whole file. */
  Set<DateOrder> provenOrders(Optional<Cells> column) {
    Set<DateOrder> own = column.isPresent() ? orders(column.get()) : Set.of();
    return own.isEmpty() ? ordersOfFile() : own;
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
  Optional<Character> decimal(Cells cells, int code, String number, Attribute attribute) {
    if (reading.options().decimal().isPresent()) {
      return reading.options().decimal();
    }
    if (cells.raw().declared().isPresent()) {
      return Optional.of('.');
    }
    Set<Character> proven = provenDecimals(Optional.of(cells));
    Set<Character> usual = proven.isEmpty() ? decimalsOfCases(attribute) : proven;
    if (usual.size() == 1) {
      return Optional.of(usual.iterator().next());
    }
    if (proven.isEmpty() && holdsQueries()) {
      if (dialect.isEmpty()) {
        return notation(attribute).decimalFor(number);
      }
      if (mayFollowCases(number, attribute)) {
        return Optional.empty();
      }
    }
    // Spreadsheets write semicolons where the comma is the decimal mark, and commas where it is
    // not.
    if (decimals(cells).isEmpty() && !cells.text(code).contains(",") && separator() != ';') {
      return Optional.of('.');
    }
    if (proven.isEmpty() && separator() == ',') {
      reading.note(
          "thousands",
          cells.line(code),
          "The comma of "
              + cells.describe(code)
              + " is taken to group thousands. If it is the decimal mark, use "
              + reading.option(ReadingOption.DECIMAL, "comma")
              + ".");
      return Optional.of('.');
    }
    return Optional.empty();
  }

  /** The order of a column in which a date, like 01/02/2024, has two readings. */
  Optional<DateOrder> order(Cells cells, String date, Attribute attribute) {
    if (reading.options().dateOrder().isPresent()) {
      return reading.options().dateOrder();
    }
    Set<DateOrder> proven =
        DateSpelling.isDotted(date) ? orders(cells) : provenOrders(Optional.of(cells));
    if (proven.isEmpty()) {
      return notation(attribute).orderFor(date);
    }
    return proven.size() == 1 ? Optional.of(proven.iterator().next()) : Optional.empty();
  }

  Optional<Cells> column(String name) {
    String key = CellWords.nameKey(name);
    for (Cells column : columns) {
      if (CellWords.nameKey(column.name()).equals(key)) {
        return Optional.of(column);
      }
    }
    return Optional.empty();
  }

  /** Whoever types a few queries may part them with commas, and still write as the cases do. */
  private boolean mayFollowCases(String number, Attribute attribute) {
    char ofCases = notation(attribute).numbers().decimal();
    return ofCases == ',' || ofCases != '.' && columns.size() == 1 && number.contains(".");
  }

  /** They count only if the queries are not visibly written in another dialect. */
  private Set<Character> decimalsOfCases(Attribute attribute) {
    Optional<Conventions> cases = dialect.isPresent() ? precedent.conventions() : Optional.empty();
    return cases.isPresent() && (columns.size() == 1 || cases.get().separator() == separator())
        ? cases.get().provenDecimals(cases.get().column(attribute.name()))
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
      Optional<DateOrder> only = DateSpelling.onlyOrder(cells.text(code));
      if (only.isPresent()) {
        orders.add(only.get());
      }
    }
    return orders;
  }
}
