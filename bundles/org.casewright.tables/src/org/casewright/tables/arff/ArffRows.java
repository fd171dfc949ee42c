package org.casewright.tables.arff;

import java.util.BitSet;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.text.CellWords;
import org.casewright.tables.grid.GridBuilder;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ReadingOption;

/** Reads the rows under {@code @data}. A row of weight 3 counts as three cases. */
final class ArffRows {
  private static final int MOST_COPIES = 1_000_000;
  private static final int INDEX_DIGITS = 6;

  private final GridBuilder grid;
  private final ReadingContext reading;
  private final IntStream.Builder numbers = IntStream.builder();
  private int rows;
  private double copies;

  ArffRows(GridBuilder grid, ReadingContext reading) {
    this.grid = grid;
    this.reading = reading;
  }

  void add(ArffLine line) {
    int weight = read(line);
    rows++;
    for (int copy = 0; copy < weight; copy++) {
      numbers.add(rows);
    }
    if (weight == 0) {
      grid.discardRow();
      return;
    }
    grid.endRow(line.number());
    for (int copy = 1; copy < weight; copy++) {
      read(line);
      grid.endRow(line.number());
    }
    copies += weight - 1;
  }

  /** For each case, which row gave it. To be asked once, after the last row. */
  int[] numbers() {
    return numbers.build().toArray();
  }

  /** Sets the row's cells, and returns its weight. */
  private int read(ArffLine line) {
    line.rewind();
    if (line.accept('{')) {
      readSparse(line);
    } else {
      // Weka ends a value at a space too, but people leave values with spaces unquoted.
      int values = readDense(line, false);
      if (values != grid.width() && readDense(line, true) != grid.width()) {
        throw values > grid.width()
            ? line.error(
                "This row has more values than the "
                    + Numbers.count(grid.width(), "attribute")
                    + " declared.",
                "Put quotation marks around a value that holds a comma.")
            : line.error(
                "This row has "
                    + Numbers.count(values, "value")
                    + ", but "
                    + Numbers.count(grid.width(), "attribute is", "attributes are")
                    + " declared.",
                "Write ? for a missing value, and put quotation marks around one that holds % or a brace.");
      }
    }
    line.accept(',');
    OptionalDouble weight = line.weight();
    if (!line.isAtEnd()) {
      throw line.error("This row goes on after its end.", "Write one case on each line.");
    }
    return weight.isEmpty() || reading.expectsAll() || reading.options().ignoresRowWeights()
        ? 1
        : cases(weight.getAsDouble(), line);
  }

  private int cases(double weight, ArffLine line) {
    if (weight == Math.rint(weight) && copies + weight - 1 <= MOST_COPIES) {
      return (int) weight;
    }
    throw reading.error(
        "row-weight",
        line.number(),
        weight == Math.rint(weight)
            ? "The weights of the rows pass the limit of "
                + Numbers.grouped(MOST_COPIES)
                + " further cases."
            : "This row has the weight "
                + Numbers.exact(weight)
                + ", which is no whole number of cases.",
        "Count each row once by adding "
            + reading.option(ReadingOption.ROW_WEIGHTS, "ignore")
            + ".");
  }

  /** Returns how many values there are. */
  private int readDense(ArffLine line, boolean spaced) {
    line.rewind();
    int values = 0;
    boolean awaitsValue = true;
    while (!line.isAtEnd() && !line.isAt('{') && !line.isAt('}')
        || awaitsValue && values < grid.width()) {
      String value = spaced ? line.spacedValue() : line.value();
      if (values < grid.width()) {
        grid.set(values, value);
      }
      values++;
      awaitsValue = line.accept(',');
    }
    return values;
  }

  private void readSparse(ArffLine line) {
    BitSet given = new BitSet();
    while (!line.accept('}')) {
      if (line.isAtEnd()) {
        throw line.error("This sparse row is not closed.", "End it with }.");
      }
      String index = line.word();
      int column =
          CellWords.isDigits(index) && index.length() <= INDEX_DIGITS
              ? Integer.parseInt(index)
              : grid.width();
      if (column >= grid.width()) {
        throw line.error(
            CellWords.quote(index) + " is not the index of an attribute.",
            "Indexes run from 0 to " + (grid.width() - 1) + ".");
      }
      if (given.get(column)) {
        throw line.error("This row gives the index " + index + " twice.", "Remove one.");
      }
      given.set(column);
      grid.set(column, line.value());
      line.accept(',');
    }
  }
}
