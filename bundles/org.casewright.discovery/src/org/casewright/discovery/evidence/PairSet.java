package org.casewright.discovery.evidence;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.casewright.core.pairs.NearPairs;

/** Some of the {@link NearPairs}, as the non-zero words of a bit set. Immutable. */
public final class PairSet {
  private final int[] places;
  private final long[] words;
  private final int length;
  private final int size;

  private PairSet(int[] places, long[] words, int length, int size) {
    this.places = places;
    this.words = words;
    this.length = length;
    this.size = size;
  }

  public static PairSet all(int pairs) {
    BitSet all = new BitSet();
    all.set(0, pairs);
    long[] words = all.toLongArray();
    return new PairSet(IntStream.range(0, words.length).toArray(), words, words.length, pairs);
  }

  public int size() {
    return size;
  }

  /** Those that are also in a plain bit set. */
  public PairSet and(long[] others) {
    return length == 0 ? this : masked(others, 0);
  }

  public PairSet andNot(PairSet others) {
    long[] dense = new long[length == 0 ? 0 : places[length - 1] + 1];
    for (int at = 0; at < others.length && others.places[at] < dense.length; at++) {
      dense[others.places[at]] = others.words[at];
    }
    return masked(dense, -1);
  }

  /**
   * In how many runs of pairs it has one that is also in a plain bit set.
   *
   * @param runEnds the last pair of each run; the last of each word must be among them
   */
  public int runsIn(long[] others, long[] runEnds) {
    int count = 0;
    for (int at = 0; at < length; at++) {
      long pairs = words[at] & others[places[at]];
      long ends = runEnds[places[at]];
      // Adding ones along a run carries any pair in it to its end.
      count += Long.bitCount(((pairs & ~ends) + ~ends | pairs) & ends);
    }
    return count;
  }

  /** Ascending. */
  int[] members() {
    int[] members = new int[size];
    int count = 0;
    for (int at = 0; at < length; at++) {
      for (long rest = words[at]; rest != 0; rest &= rest - 1) {
        members[count++] = places[at] * Long.SIZE + Long.numberOfTrailingZeros(rest);
      }
    }
    return members;
  }

  private PairSet masked(long[] mask, long flip) {
    int[] keptPlaces = new int[length];
    long[] keptWords = new long[length];
    int kept = 0;
    int count = 0;
    for (int at = 0; at < length; at++) {
      long word = words[at] & (mask[places[at]] ^ flip);
      keptPlaces[kept] = places[at];
      keptWords[kept] = word;
      kept += word == 0 ? 0 : 1;
      count += Long.bitCount(word);
    }
    return new PairSet(keptPlaces, keptWords, kept, count);
  }
}
