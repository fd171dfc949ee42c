package org.casewright.runtime.similarity;

import java.util.Arrays;

/** The axes' values in the tree's order, so that a leaf is one stretch of each column. */
final class OrderedColumns {
  /** By axis; empty for a coded one. */
  final double[][] points;

  /** By axis; empty for a numeric one. */
  final int[][] codes;

  OrderedColumns(AttributeIndex[] axes, int[] rows) {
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
