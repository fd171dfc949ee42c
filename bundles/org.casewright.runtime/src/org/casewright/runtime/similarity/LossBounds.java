package org.casewright.runtime.similarity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.casewright.runtime.vocabulary.Value;

/** Drops the rows that their bins alone show to be too far from one query. */
final class LossBounds {
  /** So many columns are added up at once, since dropping rows costs more than a look-up. */
  private static final int AT_ONCE = 4;

  private static final int MASK = BinnedColumn.BINS - 1;

  /** Those that lose the most come first. */
  private final BinLosses[] columns;

  private record BinLosses(byte[] bins, double[] losses, double total) {}

  LossBounds(Map<BinnedColumn, Value> query) {
    List<BinLosses> all = new ArrayList<>();
    query.forEach(
        (column, value) -> {
          double[] losses = column.leastLosses(value);
          all.add(new BinLosses(column.bins, losses, column.total(losses)));
        });
    all.sort(Comparator.comparingDouble(BinLosses::total).reversed());
    while (all.size() % AT_ONCE != 0) {
      all.add(new BinLosses(all.get(0).bins(), new double[BinnedColumn.BINS], 0));
    }
    columns = all.toArray(BinLosses[]::new);
  }

  /** The rows that stay have lost nothing yet. */
  void sift(Contenders rows) {
    for (int first = 0; first < columns.length && rows.count > 0; first += AT_ONCE) {
      add(columns[first], columns[first + 1], columns[first + 2], columns[first + 3], rows);
    }
    Arrays.fill(rows.lost, 0, rows.count, 0);
  }

  private static void add(BinLosses a, BinLosses b, BinLosses c, BinLosses d, Contenders rows) {
    int kept = 0;
    for (int at = 0; at < rows.count; at++) {
      int position = rows.positions[at];
      double firstTwo = a.losses[a.bins[position] & MASK] + b.losses[b.bins[position] & MASK];
      double lastTwo = c.losses[c.bins[position] & MASK] + d.losses[d.bins[position] & MASK];
      kept = rows.keep(kept, position, rows.lost[at] + (firstTwo + lastTwo));
    }
    rows.count = kept;
  }
}
