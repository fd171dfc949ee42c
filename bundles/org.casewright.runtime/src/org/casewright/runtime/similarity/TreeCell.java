package org.casewright.runtime.similarity;

import java.util.Arrays;
import java.util.List;

/** A node of a k-d tree over cases: a stretch of a shared row order, and the values it spans. */
final class TreeCell {

  private static final int SAMPLE = 15;

  final int from;
  final int to;
  final List<TreeCell> halves;

  /** By numeric axis, the range of the known values. */
  final double[] low;

  final double[] high;

  /** By axis, the bits of the codes that occur; for a numeric axis, 1 if a value is unknown. */
  final long[] present;

  /** Reorders that stretch of {@code rows} so that each cell's rows lie together. */
  TreeCell(AttributeIndex[] axes, int[] rows, int from, int to, int leafRows, int depthLeft) {
    this.from = from;
    this.to = to;
    int middle = to - from > leafRows && depthLeft > 0 ? split(axes, rows) : from;
    halves =
        middle == from
            ? List.of()
            : List.of(
                new TreeCell(axes, rows, from, middle, leafRows, depthLeft - 1),
                new TreeCell(axes, rows, middle, to, leafRows, depthLeft - 1));
    low = new double[axes.length];
    high = new double[axes.length];
    present = new long[axes.length];
    Arrays.fill(low, Double.POSITIVE_INFINITY);
    Arrays.fill(high, Double.NEGATIVE_INFINITY);
    for (int a = 0; a < axes.length; a++) {
      if (halves.isEmpty()) {
        span(a, axes[a], rows);
      }
      for (TreeCell half : halves) {
        low[a] = Math.min(low[a], half.low[a]);
        high[a] = Math.max(high[a], half.high[a]);
        present[a] |= half.present[a];
      }
    }
  }

  private void span(int a, AttributeIndex axis, int[] rows) {
    for (int i = from; i < to; i++) {
      if (axis.coded) {
        present[a] |= AttributeIndex.bit(axis.codes[rows[i]]);
      } else if (Double.isNaN(axis.points[rows[i]])) {
        present[a] = 1;
      } else {
        low[a] = Math.min(low[a], axis.points[rows[i]]);
        high[a] = Math.max(high[a], axis.points[rows[i]]);
      }
    }
  }

  /** Divides at the median of the axis on which a sample differs most; returns where. */
  private int split(AttributeIndex[] axes, int[] rows) {
    int widest = -1;
    double widestSpread = 0;
    for (int a = 0; a < axes.length; a++) {
      double[] keys = sample(axes[a], rows);
      double spread = 0;
      for (int i = 0; i < SAMPLE; i++) {
        spread += axes[a].spread(keys[i], keys[(i + SAMPLE / 2) % SAMPLE]);
      }
      if (spread > widestSpread) {
        widest = a;
        widestSpread = spread;
      }
    }
    if (widest < 0) {
      return (from + to) >>> 1;
    }
    double[] keys = sample(axes[widest], rows);
    Arrays.sort(keys);
    int pivot = SAMPLE / 2;
    while (keys[pivot] == keys[0]) {
      pivot++;
    }
    int middle = from;
    for (int i = from; i < to; i++) {
      int row = rows[i];
      if (axes[widest].key(row) < keys[pivot]) {
        rows[i] = rows[middle];
        rows[middle++] = row;
      }
    }
    return middle;
  }

  private double[] sample(AttributeIndex axis, int[] rows) {
    double[] keys = new double[SAMPLE];
    for (int i = 0; i < SAMPLE; i++) {
      keys[i] = axis.key(rows[from + (int) ((long) (to - from) * i / SAMPLE)]);
    }
    return keys;
  }
}
