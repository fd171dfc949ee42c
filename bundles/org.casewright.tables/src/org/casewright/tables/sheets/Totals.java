package org.casewright.tables.sheets;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Set;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.NumberSpelling;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.RawColumn;
import org.casewright.tables.grid.ReadingContext;

/** Tells a row of totals under a table from a last case that happens to start with such a word. */
final class Totals {
  private static final Set<String> WORDS =
      Set.of("total", "totals", "grandtotal", "sum", "summe", "gesamt");
  private static final Set<String> MEANS =
      Set.of("average", "mean", "avg", "mittelwert", "durchschnitt", "moyenne");
  private static final int MOST_ROWS = 2;
  private static final double ROUNDING = 1e-3;

  private Totals() {}

  static Grid without(Grid all, ReadingContext reading) {
    for (int row = Math.max(2, all.rows() - MOST_ROWS); row < all.rows(); row++) {
      if (isSummary(all, row, row) && (row == all.rows() - 1 || isSummary(all, row + 1, row))) {
        reading.warn(
            "totals-row",
            all.lines()[row],
            "This row gives totals or means, and is not a case.",
            "");
        BitSet summaries = new BitSet();
        summaries.set(row, all.rows());
        return all.without(summaries);
      }
    }
    return all;
  }

  /**
   * It says so as no other row does, has only numbers besides, and sums a column's cases up. For
   * totals it is enough to leave a full column empty, but "average" is too usual a value for that.
   */
  private static boolean isSummary(Grid all, int row, int cases) {
    String label = "";
    boolean hasGap = false;
    boolean isProven = false;
    for (RawColumn column : all.columns()) {
      String text = column.text(row);
      String word = CellWords.nameKey(text.replace(':', ' '));
      if (text.isEmpty()) {
        hasGap |= firstRow(column, row) >= cases;
      } else if (!label.isEmpty() && NumberSpelling.isNumber(text)) {
        boolean isMean = MEANS.contains(label);
        isProven |=
            sumsUp(column, row, cases, isMean, '.') || sumsUp(column, row, cases, isMean, ',');
      } else if (label.isEmpty()
          && (WORDS.contains(word) || MEANS.contains(word))
          && firstRow(column, row) == row) {
        label = word;
      } else {
        return false;
      }
    }
    return isProven || hasGap && WORDS.contains(label);
  }

  private static int firstRow(RawColumn column, int row) {
    int first = 0;
    while (column.codes()[first] != column.codes()[row]) {
      first++;
    }
    return first;
  }

  private static boolean sumsUp(
      RawColumn column, int row, int cases, boolean isMean, char decimal) {
    double[] values =
        column.texts().stream()
            .mapToDouble(
                text -> NumberSpelling.parse(NumberSpelling.quantity(text).number(), decimal))
            .toArray();
    double[] known =
        Arrays.stream(column.codes(), 0, cases)
            .mapToDouble(code -> values[code])
            .filter(Double::isFinite)
            .toArray();
    double summary = Arrays.stream(known).sum() / (isMean ? known.length : 1);
    return Math.abs(summary - values[column.codes()[row]]) < ROUNDING * Math.abs(summary);
  }
}
