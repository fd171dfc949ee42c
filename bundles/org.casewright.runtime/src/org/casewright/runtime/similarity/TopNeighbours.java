package org.casewright.runtime.similarity;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;

/** Keeps the k most similar of the usable cases offered, and all that tie with the last of them. */
final class TopNeighbours {
  private static final int MANY = 200;
  private static final Comparator<Neighbour> NEAREST_FIRST =
      (first, second) ->
          first.similarity() == second.similarity()
              ? Integer.compare(first.row(), second.row())
              : Double.compare(second.similarity(), first.similarity());

  private final double[] best;
  private final IntPredicate isUsable;
  private final List<Neighbour> offered = new ArrayList<>();

  TopNeighbours(int size, IntPredicate isUsable) {
    this.isUsable = isUsable;
    best = new double[size];
  }

  /** The similarity that a case needs to stay on the list. */
  double bar() {
    return best[best.length - 1];
  }

  void offer(int row, double similarity) {
    if (similarity >= bar() && isUsable.test(row)) {
      offered.add(new Neighbour(row, similarity));
      int at = best.length - 1;
      for (; at > 0 && best[at - 1] < similarity; at--) {
        best[at] = best[at - 1];
      }
      best[at] = similarity;
    }
  }

  List<Neighbour> ranked() {
    offered.removeIf(neighbour -> neighbour.similarity() < bar());
    if (offered.size() <= MANY) {
      offered.sort(NEAREST_FIRST);
      return offered;
    }
    // Nearly all of them tie with the last, and a bit set puts those in order without sorting.
    BitSet tied = new BitSet();
    offered.stream().filter(one -> one.similarity() == bar()).forEach(one -> tied.set(one.row()));
    offered.removeIf(one -> one.similarity() == bar());
    offered.sort(NEAREST_FIRST);
    tied.stream().forEach(row -> offered.add(new Neighbour(row, bar())));
    return offered;
  }
}
