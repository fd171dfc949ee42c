package org.casewright.runtime.similarity;

import java.util.stream.Stream;

/**
 * The cases row by row in the tree's order, so that comparing a leaf reads one stretch of memory.
 */
final class CaseRowLayout {
  /** How many axes are numeric. They come before the coded ones. */
  final int numbers;

  final double[] points;
  final int[] codes;
  private final int coded;

  CaseRowLayout(AttributeIndex[] axes, int[] rows) {
    numbers = (int) Stream.of(axes).filter(axis -> !axis.coded).count();
    coded = axes.length - numbers;
    points = new double[Math.multiplyExact(rows.length, numbers)];
    codes = new int[Math.multiplyExact(rows.length, coded)];
    for (int position = 0; position < rows.length; position++) {
      for (int a = 0; a < numbers; a++) {
        points[position * numbers + a] = axes[a].points[rows[position]];
      }
      for (int a = 0; a < coded; a++) {
        codes[position * coded + a] = axes[numbers + a].codes[rows[position]];
      }
    }
  }

  boolean isKnown(int position, int axis) {
    return axis < numbers
        ? !Double.isNaN(points[position * numbers + axis])
        : codes[position * coded + axis - numbers] >= 0;
  }
}
