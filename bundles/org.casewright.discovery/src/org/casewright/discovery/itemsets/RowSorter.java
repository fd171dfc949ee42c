package org.casewright.discovery.itemsets;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/** Sorts row numbers by a figure, on primitive arrays alone. */
public final class RowSorter {
  private RowSorter() {}

  /** Stable. Rows whose figure is NaN come last in either direction. */
  public static int[] sort(int[] rows, IntToDoubleFunction figure, boolean descending) {
    long[] keys = new long[rows.length];
    for (int at = 0; at < rows.length; at++) {
      double value = figure.applyAsDouble(rows[at]);
      long bits = Double.doubleToLongBits(descending ? -value : value);
      keys[at] = bits ^ (bits >> 63 & Long.MAX_VALUE);
    }
    // A figure's place among all figures is short enough to share a long with the row's position.
    long[] ordered = keys.clone();
    Arrays.sort(ordered);
    int distinct = 0;
    for (long key : ordered) {
      if (distinct == 0 || ordered[distinct - 1] != key) {
        ordered[distinct++] = key;
      }
    }
    for (int at = 0; at < rows.length; at++) {
      keys[at] = (long) Arrays.binarySearch(ordered, 0, distinct, keys[at]) << Integer.SIZE | at;
    }
    Arrays.sort(keys);
    int[] sorted = new int[rows.length];
    Arrays.setAll(sorted, at -> rows[(int) keys[at]]);
    return sorted;
  }
}
