package org.casewright.tables.sheets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.RawColumn;
import org.casewright.tables.grid.Reading;
import org.casewright.tables.text.NumberSpelling;
import org.casewright.tables.text.Words;

/** Tells a row of totals under a table from a last case that happens to start with such a word. */
final class Totals {
  private static final Set<String> WORDS =
      Set.of("total", "totals", "grandtotal", "sum", "summe", "gesamt");
  private static final double ROUNDING = 1e-3;

  private Totals() {}

  static Grid without(Grid all, Reading reading) {
    int rows = all.rows() - 1;
    if (rows < 2 || !isTotal(all, rows)) {
      return all;
    }
    reading.warn("totals-row", all.lines()[rows], "This row gives totals, and is not a case.", "");
    List<RawColumn> columns = new ArrayList<>();
    for (RawColumn column : all.columns()) {
      columns.add(
          new RawColumn(
              column.name(),
              Arrays.copyOf(column.codes(), rows),
              column.texts(),
              column.declared()));
    }
    return new Grid(all.file(), columns, Arrays.copyOf(all.lines(), rows), all.hints());
  }

  /**
   * It says so as no other row does, has only numbers besides, and adds a column up or leaves a
   * full one empty.
   */
  private static boolean isTotal(Grid all, int row) {
    boolean isLabelled = false;
    boolean isProven = false;
    for (RawColumn column : all.columns()) {
      String text = column.text(row);
      if (text.isEmpty()) {
        isProven |= isNew(column, row);
      } else if (isLabelled && NumberSpelling.isNumber(text)) {
        isProven |= addsUp(column, row, '.') || addsUp(column, row, ',');
      } else if (!isLabelled
          && WORDS.contains(Words.nameKey(text.replace(':', ' ')))
          && isNew(column, row)) {
        isLabelled = true;
      } else {
        return false;
      }
    }
    return isLabelled && isProven;
  }

  private static boolean isNew(RawColumn column, int row) {
    int first = 0;
    while (column.codes()[first] != column.codes()[row]) {
      first++;
    }
    return first == row;
  }

  private static boolean addsUp(RawColumn column, int last, char decimal) {
    double[] values =
        column.texts().stream()
            .mapToDouble(
                text -> NumberSpelling.parse(NumberSpelling.quantity(text).number(), decimal))
            .toArray();
    double sum =
        Arrays.stream(column.codes(), 0, last)
            .mapToDouble(code -> values[code])
            .filter(Double::isFinite)
            .sum();
    return Math.abs(sum - values[column.codes()[last]]) < ROUNDING * Math.abs(sum);
  }
}
