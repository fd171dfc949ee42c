package org.casewright.runtime.diagnosis.candidates;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** Lists the best ways to draw one entry from each of several lists, without listing them all. */
public final class Recombination {
  /**
   * @param last the list whose entry was changed last; only it and later lists change further, so
   *     that no choice is reached twice
   */
  private record Combination(int[] entries, int last, double loss, long serial) {}

  private Recombination() {}

  /**
   * The choices with the highest sums, best first, each as a position in every list.
   *
   * @param scores of each list's entries, descending; no list is empty
   */
  public static List<int[]> best(List<double[]> scores, int most) {
    PriorityQueue<Combination> open =
        new PriorityQueue<>(
            Comparator.comparingDouble(Combination::loss).thenComparingLong(Combination::serial));
    open.add(new Combination(new int[scores.size()], 0, 0, 0));
    List<int[]> best = new ArrayList<>();
    long serial = 0;
    while (best.size() < most && !open.isEmpty()) {
      Combination choice = open.remove();
      best.add(choice.entries());
      for (int list = choice.last(); list < scores.size(); list++) {
        int entry = choice.entries()[list];
        if (entry + 1 < scores.get(list).length) {
          int[] next = choice.entries().clone();
          next[list]++;
          open.add(
              new Combination(
                  next,
                  list,
                  choice.loss() + scores.get(list)[entry] - scores.get(list)[entry + 1],
                  ++serial));
        }
      }
    }
    return best;
  }
}
