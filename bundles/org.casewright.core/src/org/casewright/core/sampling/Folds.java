package org.casewright.core.sampling;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Splits cases for cross-validation, the same way on every run. */
public final class Folds {
  private static final long SEED = 1;

  /** The rows to learn from, and the rows to be tested on, each ascending. */
  public record Fold(int[] training, int[] test) {}

  private Folds() {}

  /** So many folds, or one a case if there are fewer cases. */
  public static List<Fold> of(int cases, int folds) {
    int count = Math.min(cases, folds);
    List<Integer> foldOf =
        new ArrayList<>(IntStream.range(0, cases).map(row -> row % count).boxed().toList());
    Collections.shuffle(foldOf, new Random(SEED));
    return IntStream.range(0, count)
        .mapToObj(
            fold ->
                new Fold(
                    IntStream.range(0, cases).filter(row -> foldOf.get(row) != fold).toArray(),
                    IntStream.range(0, cases).filter(row -> foldOf.get(row) == fold).toArray()))
        .toList();
  }
}
