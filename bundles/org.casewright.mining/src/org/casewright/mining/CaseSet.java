package org.casewright.mining;

import org.eclipse.jdt.annotation.Nullable;

/**
 * One side of a rectangle of pairs, with all that the search asks about it. Its fields are final so
 * that threads can hand it to each other without a lock.
 */
final class CaseSet {
  /** The blocks of the {@link CaseMatrix} that it touches, and its cases in each. */
  final int[] places;

  final long[] words;
  final int size;

  /** By property, how many of its cases have it. */
  final int[] counts;

  /** The properties that all of its cases have, and those that none has, as words of bit sets. */
  final long[] all;

  final long[] none;

  /** The subsets met so far: without property p at 2p, with it at 2p + 1. */
  final @Nullable CaseSet[] subsets;

  final int hash;
  final @Nullable CaseSet nextInBucket;

  CaseSet(
      int[] places,
      long[] words,
      int size,
      int[] counts,
      int hash,
      @Nullable CaseSet nextInBucket) {
    this.places = places;
    this.words = words;
    this.size = size;
    this.counts = counts;
    this.hash = hash;
    this.nextInBucket = nextInBucket;
    long[] inAll = new long[CaseMatrix.wordsFor(counts.length)];
    long[] inNone = new long[inAll.length];
    for (int property = 0; property < counts.length; property++) {
      // Sign bits stand in for comparisons, whose outcome no processor could predict.
      inAll[property >> 6] |= (long) (size - counts[property] - 1 >>> 31) << property;
      inNone[property >> 6] |= (long) (counts[property] - 1 >>> 31) << property;
    }
    all = inAll;
    none = inNone;
    subsets = new @Nullable CaseSet[2 * counts.length];
  }

  /** As the words of a plain bit set. */
  long[] spread(int blocks) {
    long[] dense = new long[blocks];
    for (int at = 0; at < words.length; at++) {
      dense[places[at]] = words[at];
    }
    return dense;
  }

  /** Roughly, the memory that it takes. */
  int bytes() {
    return 160 + 12 * (words.length + counts.length);
  }
}
