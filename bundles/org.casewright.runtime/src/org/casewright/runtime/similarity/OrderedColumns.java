package org.casewright.runtime.similarity;

import java.util.Arrays;
import java.util.List;

/** The axes' values in the tree's order, so that a leaf is one stretch of each column. */
final class OrderedColumns {
  private static final int LEAST_ROWS_TO_BIN = 10_000;

  /** By axis; empty for a coded one. */
  final double[][] points;

  /** By axis; empty for a numeric one. */
  final int[][] codes;

  /** By axis; empty for so few rows that no query would gain by them. */
  final List<BinnedColumn> binned;

  OrderedColumns(AttributeIndex[] axes, int[] rows) {
    binned =
        rows.length < LEAST_ROWS_TO_BIN
            ? List.of()
            : Arrays.stream(axes).map(axis -> new BinnedColumn(axis, rows)).toList();
    points = new double[axes.length][0];
    codes = new int[axes.length][0];
    for (int a = 0; a < axes.length; a++) {
      AttributeIndex axis = axes[a];
      if (axis.coded) {
        codes[a] = Arrays.stream(rows).map(row -> axis.codes[row]).toArray();
      } else {
        points[a] = Arrays.stream(rows).mapToDouble(row -> axis.points[row]).toArray();
      }
    }
  }
}
