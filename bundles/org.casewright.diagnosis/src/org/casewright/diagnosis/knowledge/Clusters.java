package org.casewright.diagnosis.knowledge;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.casewright.runtime.BitSets;

/**
 * Groups things by average linkage: the two most alike groups merge until none are alike enough.
 */
final class Clusters {
  private Clusters() {}

  /**
   * @param likeness of each two things, symmetric; it is used up
   */
  static List<BitSet> of(double[][] likeness, double enough) {
    List<BitSet> groups = IntStream.range(0, likeness.length).mapToObj(BitSets::of).toList();
    int[] open = IntStream.range(0, likeness.length).toArray();
    while (true) {
      int kept = -1;
      int merged = -1;
      double best = enough;
      for (int later = 0; later < open.length; later++) {
        for (int earlier = 0; earlier < later; earlier++) {
          if (likeness[open[later]][open[earlier]] > best) {
            kept = open[earlier];
            merged = open[later];
            best = likeness[merged][kept];
          }
        }
      }
      if (kept < 0) {
        return Arrays.stream(open).mapToObj(groups::get).toList();
      }
      double share =
          (double) groups.get(merged).cardinality()
              / (groups.get(kept).cardinality() + groups.get(merged).cardinality());
      for (int other : open) {
        likeness[kept][other] += share * (likeness[merged][other] - likeness[kept][other]);
        likeness[other][kept] = likeness[kept][other];
      }
      groups.get(kept).or(groups.get(merged));
      int gone = merged;
      open = Arrays.stream(open).filter(group -> group != gone).toArray();
    }
  }
}
