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
    return ofGroups(IntStream.range(0, cases).toArray(), folds);
  }

  /**
   * So many folds, or one a group if there are fewer groups. No group is split.
   *
   * @param groupOf by row, the number of its group; numbers count from 0 without a gap
   */
  public static List<Fold> ofGroups(int[] groupOf, int folds) {
    int groups = IntStream.of(groupOf).max().orElse(-1) + 1;
    int count = Math.min(groups, folds);
    int[] order = Sample.permutation(groups);
    int[] foldOf = IntStream.of(groupOf).map(group -> order[group] % count).toArray();
    return IntStream.range(0, count)
        .mapToObj(
            fold ->
                new Fold(
                    IntStream.range(0, foldOf.length).filter(row -> foldOf[row] != fold).toArray(),
                    IntStream.range(0, foldOf.length).filter(row -> foldOf[row] == fold).toArray()))
        .toList();
  }
}
