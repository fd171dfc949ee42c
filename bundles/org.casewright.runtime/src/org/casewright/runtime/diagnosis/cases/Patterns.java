package org.casewright.runtime.diagnosis.cases;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The subcases of a part, grouped by their sets of diagnoses. */
public final class Patterns {
  /**
   * The subcases that have exactly these diagnoses. Nothing in it may be changed.
   *
   * @param words the same diagnoses, as {@link BitSet#toLongArray} gives them
   */
  public record Pattern(BitSet diagnoses, long[] words, int[] rows) {}

  private final List<Pattern> all = new ArrayList<>();
  private final int[] indexOfRow;
  private final BitSet occurring = new BitSet();
  private final Optional<Pattern> healthy;

  Patterns(int[] rows, int[][] local, int[] diagnoses) {
    Map<BitSet, List<Integer>> groups = new LinkedHashMap<>();
    for (int row : rows) {
      BitSet set = new BitSet();
      for (int number : local[row]) {
        set.set(diagnoses[number]);
      }
      groups.computeIfAbsent(set, fresh -> new ArrayList<>()).add(row);
    }
    indexOfRow = new int[local.length];
    groups.forEach(
        (set, members) -> {
          int[] own = new int[members.size()];
          for (int at = 0; at < own.length; at++) {
            own[at] = members.get(at);
            indexOfRow[own[at]] = all.size();
          }
          all.add(new Pattern(set, set.toLongArray(), own));
          occurring.or(set);
        });
    healthy = all.stream().filter(pattern -> pattern.diagnoses().isEmpty()).findFirst();
  }

  public List<Pattern> all() {
    return all;
  }

  /** The pattern of a subcase that was kept. */
  public Pattern of(int row) {
    return all.get(indexOfRow[row]);
  }

  /** The diagnoses that any subcase has. Not to be changed. */
  public BitSet occurring() {
    return occurring;
  }

  /** The subcases without a diagnosis, if there are any. */
  public Optional<Pattern> healthy() {
    return healthy;
  }
}
