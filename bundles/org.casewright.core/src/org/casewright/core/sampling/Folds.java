package org.casewright.core.sampling;

import java.util.List;
import java.util.stream.IntStream;

/** Splits cases for cross-validation, the same way on every run. */
public final class Folds {

  /** The rows to learn from, and the rows to be tested on, each ascending. */
  public record Fold(int[] training, int[] test) {}

  private Folds() {}

  /** So many folds, or one a case if there are fewer cases. */
  public static List<Fold> of(int cases, int folds) {
    int count = Math.min(cases, folds);
    int[] order = Sample.permutation(cases);
    return IntStream.range(0, count)
        .mapToObj(
            fold ->
                new Fold(
                    IntStream.range(0, cases).filter(row -> order[row] % count != fold).toArray(),
                    IntStream.range(0, cases).filter(row -> order[row] % count == fold).toArray()))
        .toList();
  }
}
