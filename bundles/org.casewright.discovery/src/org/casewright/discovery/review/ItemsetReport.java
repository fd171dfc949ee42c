package org.casewright.discovery.review;

import java.io.IOException;
import java.util.List;
import org.casewright.discovery.itemsets.ItemsetScore;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.reports.Csv;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.vocabulary.Side;

/** Rows of itemsets as a table of figures and words, for CSV. */
public final class ItemsetReport {
  public static final List<String> COLUMNS =
      List.of(
          "rank",
          "problem",
          "solution",
          "confidence",
          "confirmed",
          "fired",
          "lift",
          "support",
          "pairs",
          "mirrored");
  private static final int DIGITS = 4;

  private ItemsetReport() {}

  public static List<Object> cells(ItemsetTable table, int row) {
    int[] items = table.items(row);
    ItemsetScore score = table.score(row);
    return List.of(
        row + 1,
        table.wording().side(items, Side.PROBLEM),
        table.wording().side(items, Side.SOLUTION),
        Numbers.round(score.confidence(), DIGITS),
        score.confirmed(),
        score.fired(),
        Numbers.round(score.lift(), DIGITS),
        Numbers.round(table.share(row), DIGITS),
        table.support(row),
        table.hasMirror(row) ? "yes" : "no");
  }

  public static void writeCsv(ItemsetTable table, int[] rows, Appendable out) throws IOException {
    Csv.writeRow(out, COLUMNS);
    for (int row : rows) {
      Csv.writeRow(out, cells(table, row));
    }
  }
}
