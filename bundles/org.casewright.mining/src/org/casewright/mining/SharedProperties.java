package org.casewright.mining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.casewright.runtime.Progress;

/** Keeps the pairs whose problems have at least so many properties in common. */
public final class SharedProperties {
  private SharedProperties() {}

  public static PairGraph atLeast(int least, Transactions all, Progress progress) {
    int words = CaseMatrix.wordsFor(all.cases());
    List<BitSet> problem = new ArrayList<>();
    for (int property = 0; property < all.holders().size(); property++) {
      if (!all.solution().get(property)) {
        problem.add(all.holders().get(property));
      }
    }
    long[][] columns = problem.stream().map(BitSet::toLongArray).toArray(long[][]::new);
    int digits = Integer.SIZE - Integer.numberOfLeadingZeros(least);
    progress.begin("Pairing cases", all.cases());
    return new PairGraph(
        all.cases(),
        source -> {
          progress.checkCancelled();
          progress.advance(1);
          // One binary counter a target, 64 to a word, preset to overflow on reaching the
          // threshold.
          long[][] counters = new long[digits + 1][words];
          for (int digit = 0; digit < digits; digit++) {
            Arrays.fill(counters[digit], -((1L << digits) - least >> digit & 1));
          }
          for (int property = 0; property < columns.length; property++) {
            if (problem.get(property).get(source)) {
              increment(counters, columns[property]);
            }
          }
          return BitSet.valueOf(counters[digits]);
        },
        true);
  }

  private static void increment(long[][] counters, long[] targets) {
    int overflow = counters.length - 1;
    for (int place = 0; place < targets.length; place++) {
      long carry = targets[place];
      for (int digit = 0; digit < overflow; digit++) {
        long before = counters[digit][place];
        counters[digit][place] = before ^ carry;
        carry &= before;
      }
      counters[overflow][place] |= carry;
    }
  }
}
