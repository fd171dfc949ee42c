package org.casewright.mining;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntFunction;

/**
 * Some of the ordered pairs of cases: for each source, the non-zero words of its set of targets.
 */
public final class PairGraph {
  private final int[][] places;
  private final long[][] words;
  private final boolean symmetric;
  private long size;

  /**
   * @param targets a source's targets; the source itself is left out if it is among them
   * @param symmetric a promise that each pair comes with its reverse
   */
  public PairGraph(int cases, IntFunction<BitSet> targets, boolean symmetric) {
    this.symmetric = symmetric;
    places = new int[cases][];
    words = new long[cases][];
    for (int source = 0; source < cases; source++) {
      long[] dense = targets.apply(source).toLongArray();
      if (source / Long.SIZE < dense.length) {
        dense[source / Long.SIZE] &= ~(1L << source);
      }
      int[] used = new int[dense.length];
      int count = 0;
      for (int place = 0; place < dense.length; place++) {
        if (dense[place] != 0) {
          size += Long.bitCount(dense[place]);
          used[count] = place;
          dense[count++] = dense[place];
        }
      }
      places[source] = Arrays.copyOf(used, count);
      words[source] = Arrays.copyOf(dense, count);
    }
  }

  public long size() {
    return size;
  }

  public boolean isSymmetric() {
    return symmetric;
  }

  public boolean contains(int source, int target) {
    int at = Arrays.binarySearch(places[source], target / Long.SIZE);
    return at >= 0 && (words[source][at] >>> target & 1) != 0;
  }

  /** Counts the pairs inside a rectangle, and shrinks its sides to the cases that they use. */
  void project(Rectangle pairs) {
    long[] inside = pairs.targets.clone();
    Arrays.fill(pairs.targets, 0);
    pairs.support = 0;
    for (int place = 0; place < inside.length; place++) {
      for (long rest = pairs.sources[place]; rest != 0; rest &= rest - 1) {
        int reached =
            reach(place * Long.SIZE + Long.numberOfTrailingZeros(rest), inside, pairs.targets);
        pairs.sources[place] ^= reached == 0 ? Long.lowestOneBit(rest) : 0;
        pairs.support += reached;
      }
    }
    pairs.sourceCount = 0;
    pairs.targetCount = 0;
    for (int place = 0; place < inside.length; place++) {
      pairs.sourceCount += Long.bitCount(pairs.sources[place]);
      pairs.targetCount += Long.bitCount(pairs.targets[place]);
    }
  }

  private int reach(int source, long[] inside, long[] usedTargets) {
    int[] where = places[source];
    long[] targets = words[source];
    int count = 0;
    for (int at = 0; at < where.length; at++) {
      long reached = targets[at] & inside[where[at]];
      usedTargets[where[at]] |= reached;
      count += Long.bitCount(reached);
    }
    return count;
  }
}
