package org.casewright.mining;

/**
 * Finds the items that all pairs of a rectangle hold, for one thread. A few cases of each side rule
 * out nearly every item, 64 at a time, and only those that are left are checked against all cases.
 */
final class Closer {
  static final int NONE = -1;
  private static final int SAMPLED_WORDS = 4;

  private final SearchSpace space;
  private final int words;
  private final int stride;
  private final long[] rows;
  private final long[][] columns;

  /** The properties that all sampled cases have, followed by those that none has. */
  private final long[] ofSources;

  private final long[] ofTargets;

  Closer(SearchSpace space) {
    this.space = space;
    words = space.words;
    stride = Math.max(1, (space.matrix.occupied.length + SAMPLED_WORDS - 1) / SAMPLED_WORDS);
    rows = space.matrix.rows;
    columns = space.matrix.columns;
    ofSources = new long[2 * words];
    ofTargets = new long[2 * words];
  }

  /**
   * Adds to the state what is missing from it, unless that includes a bit before its own.
   *
   * @return the first such bit, or {@link #NONE}
   */
  int close(Rectangle pairs) {
    sample(pairs.sources, ofSources);
    sample(pairs.targets, ofTargets);
    for (int word = 0; word < 2 * words; word++) {
      int column = word < words ? word : word - words;
      long suspects =
          word < words
              ? ofSources[column] & ofTargets[words + column]
                  | ofSources[words + column] & ofTargets[column]
              : ofSources[column] & ofTargets[column];
      for (long rest = suspects & space.allowed[word] & ~pairs.state[word];
          rest != 0;
          rest &= rest - 1) {
        int offset = Long.numberOfTrailingZeros(rest);
        long[] having = columns[(column << 6) + offset];
        if (isUniform(pairs.sources, having, -(ofSources[column] >>> offset & 1))
            && isUniform(pairs.targets, having, -(ofTargets[column] >>> offset & 1))) {
          if ((word << 6) + offset < pairs.bit) {
            return (word << 6) + offset;
          }
          pairs.state[word] |= 1L << offset;
        }
      }
    }
    return NONE;
  }

  private void sample(long[] cases, long[] common) {
    for (int word = 0; word < common.length; word++) {
      common[word] = -1;
    }
    int at = 0;
    while (at < cases.length) {
      long some = cases[at];
      if (some != 0) {
        meet(
            ((at << 6) + Long.numberOfTrailingZeros(some)) * words,
            ((at << 6) + 63 - Long.numberOfLeadingZeros(some)) * words,
            common);
      }
      at += some == 0 ? 1 : stride;
    }
  }

  private void meet(int first, int second, long[] common) {
    for (int word = 0; word < words; word++) {
      common[word] &= rows[first + word] & rows[second + word];
      common[words + word] &= ~(rows[first + word] | rows[second + word]);
    }
  }

  /** Whether all the cases have the property, if {@code wanted} is all ones, or else none has. */
  private static boolean isUniform(long[] cases, long[] having, long wanted) {
    for (int at = 0; at < cases.length; at++) {
      if ((cases[at] & (having[at] ^ wanted)) != 0) {
        return false;
      }
    }
    return true;
  }
}
