package org.casewright.mining;

import java.util.Arrays;

/**
 * A closed itemset in the search tree: the pairs that hold it are its sources times its targets.
 * The search fills the same few over and over, so that it allocates nothing and stays in the cache.
 */
final class Rectangle {
  /** Sets of cases, in the layout of the {@link CaseMatrix}. */
  final long[] sources;

  final long[] targets;

  /** Its items; see {@link SearchSpace}. */
  final long[] state;

  int sourceCount;
  int targetCount;
  long support;

  /** The bit of the item that led here from its parent; -1 at the root. */
  int bit = -1;

  /** The items that may follow that one, the last first; see {@link Extender}. */
  int[] candidates = {};

  int candidatesEnd;

  Rectangle(SearchSpace space) {
    sources = new long[space.matrix.occupied.length];
    targets = new long[sources.length];
    state = new long[2 * space.words];
  }

  boolean has(int stateBit) {
    return (state[stateBit >> 6] >>> stateBit & 1) != 0;
  }

  /** Whether a bit of its state in this stretch is set. */
  boolean hasAny(int from, int to) {
    for (int word = from >> 6; word << 6 < to; word++) {
      long bits = word == from >> 6 ? state[word] & -1L << from : state[word];
      if (bits != 0) {
        return (word << 6) + Long.numberOfTrailingZeros(bits) < to;
      }
    }
    return false;
  }

  Rectangle copy(SearchSpace space) {
    Rectangle copy = new Rectangle(space);
    System.arraycopy(sources, 0, copy.sources, 0, sources.length);
    System.arraycopy(targets, 0, copy.targets, 0, targets.length);
    System.arraycopy(state, 0, copy.state, 0, state.length);
    copy.sourceCount = sourceCount;
    copy.targetCount = targetCount;
    copy.support = support;
    copy.bit = bit;
    copy.candidates = Arrays.copyOf(candidates, candidatesEnd);
    copy.candidatesEnd = candidatesEnd;
    return copy;
  }
}
