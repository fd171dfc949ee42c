package org.casewright.runtime.similarity;

import java.util.function.IntUnaryOperator;

/**
 * The rows of one leaf that may still be near enough, each with its weighted dissimilarity so far.
 * Each attribute drops some, so that the later ones are compared on few rows.
 */
final class Contenders {
  /** In the tree's order. */
  int[] positions = new int[0];

  double[] lost = new double[0];
  int count;

  /** A row that loses more is dropped. */
  double mostLoss;

  void reset(int from, int to, IntUnaryOperator position, double most) {
    count = to - from;
    mostLoss = most;
    if (positions.length < count) {
      positions = new int[2 * count];
      lost = new double[2 * count];
    }
    for (int at = 0; at < count; at++) {
      positions[at] = position.applyAsInt(from + at);
      lost[at] = 0;
    }
  }

  /**
   * Puts a row after the {@code kept} ones, and returns how many are kept then. It does not branch,
   * since no processor could foresee which rows stay.
   */
  int keep(int kept, int position, double loss) {
    positions[kept] = position;
    lost[kept] = loss;
    return kept + 1 - (int) (Double.doubleToRawLongBits(mostLoss - loss) >>> 63);
  }
}
