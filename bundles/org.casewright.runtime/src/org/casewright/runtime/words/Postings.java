package org.casewright.runtime.words;

import java.util.Arrays;

/** The codes of the texts that have something. */
final class Postings {
  private int[] codes = new int[1];
  private int size;

  void add(int code) {
    if (size == codes.length) {
      codes = Arrays.copyOf(codes, 2 * size);
    }
    codes[size++] = code;
  }

  int get(int at) {
    return codes[at];
  }

  int size() {
    return size;
  }

  /** Adds the amount to the score of each. */
  void raise(double[] scores, double amount) {
    for (int at = 0; at < size; at++) {
      scores[codes[at]] += amount;
    }
  }

  /** Adds the factor times each one's own amount, which are in the order of adding. */
  void raise(double[] scores, double factor, double[] amounts) {
    for (int at = 0; at < size; at++) {
      scores[codes[at]] += factor * amounts[at];
    }
  }
}
