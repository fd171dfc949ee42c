package org.casewright.runtime.diagnosis.candidates;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.diagnosis.cases.Subcase;

/**
 * Picks subcases whose diagnoses together cover a hypothesis, greedily by intersection coverage.
 */
public final class Cover {
  private final List<Subcase> pool;
  private final double[] similarities;
  private final int width;

  /** The subcases' diagnoses as bits, {@link #width} words each. */
  private final long[] offered;

  /**
   * @param pool the subcases to choose from; of equally good ones the most similar is taken
   * @param diagnoses how many there are in all
   */
  public Cover(List<Subcase> pool, int diagnoses) {
    this.pool = pool;
    width = (diagnoses + 63) >>> 6;
    similarities = new double[pool.size()];
    offered = new long[pool.size() * width];
    for (int index = 0; index < pool.size(); index++) {
      Subcase subcase = pool.get(index);
      long[] words = subcase.pattern().words();
      System.arraycopy(words, 0, offered, index * width, words.length);
      similarities[index] = subcase.similarity();
    }
  }

  /**
   * Covers that each start from another of the best single subcases, and grow while that raises the
   * coverage.
   */
  public List<List<Subcase>> closest(BitSet hypothesis, int covers, int mostSubcases) {
    List<List<Subcase>> found = new ArrayList<>();
    BitSet starts = new BitSet();
    while (found.size() < covers) {
      int start = next(hypothesis, new BitSet(), starts, 0);
      if (start < 0) {
        break;
      }
      starts.set(start);
      found.add(grow(hypothesis, start, mostSubcases, false));
    }
    return found;
  }

  /**
   * One cover that grows until it has every diagnosis on offer, whatever else that brings along.
   */
  public List<Subcase> complete(BitSet hypothesis, int mostSubcases) {
    return grow(hypothesis, next(hypothesis, new BitSet(), new BitSet(), 0), mostSubcases, true);
  }

  private List<Subcase> grow(BitSet hypothesis, int start, int mostSubcases, boolean completely) {
    List<Subcase> chosen = new ArrayList<>();
    BitSet covered = new BitSet();
    int pick = start;
    while (pick >= 0) {
      chosen.add(pool.get(pick));
      covered.or(pool.get(pick).diagnoses());
      boolean done =
          chosen.size() == mostSubcases || BitSets.and(covered, hypothesis).equals(hypothesis);
      pick =
          done
              ? -1
              : next(
                  hypothesis,
                  covered,
                  new BitSet(),
                  completely ? 0 : Overlap.coverage(covered, hypothesis));
    }
    return chosen;
  }

  /** The subcase that adds a wanted diagnosis at the highest coverage above the bar, or -1. */
  private int next(BitSet hypothesis, BitSet covered, BitSet barred, double bar) {
    long[] wanted = Arrays.copyOf(hypothesis.toLongArray(), width);
    long[] had = Arrays.copyOf(covered.toLongArray(), width);
    int size = hypothesis.cardinality();
    int least = Math.min(size, BitSets.countCommon(wanted, had) + 1);
    int best = -1;
    double highest = bar;
    for (int index = 0; index < similarities.length; index++) {
      int common = 0;
      int all = 0;
      for (int word = 0; word < width; word++) {
        long union = had[word] | offered[index * width + word];
        common += Long.bitCount(union & wanted[word]);
        all += Long.bitCount(union);
      }
      double coverage = Overlap.mean(common, all, size);
      if (coverage >= highest
          && common >= least
          && !barred.get(index)
          && (coverage > highest || best >= 0 && similarities[index] > similarities[best])) {
        highest = coverage;
        best = index;
      }
    }
    return best;
  }
}
