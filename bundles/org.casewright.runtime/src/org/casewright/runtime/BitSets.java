package org.casewright.runtime;

import java.util.BitSet;
import java.util.function.IntPredicate;

/**
 * New bit sets from shared ones. {@link BitSet#clone} may write to its original, so it is avoided.
 */
public final class BitSets {
  private BitSets() {}

  public static BitSet all(int size) {
    BitSet all = new BitSet(size);
    all.set(0, size);
    return all;
  }

  public static BitSet copy(BitSet bits) {
    BitSet copy = new BitSet(bits.length());
    copy.or(bits);
    return copy;
  }

  public static BitSet and(BitSet first, BitSet second) {
    BitSet both = copy(first);
    both.and(second);
    return both;
  }

  public static BitSet of(int... members) {
    BitSet set = new BitSet();
    for (int member : members) {
      set.set(member);
    }
    return set;
  }

  public static BitSet or(BitSet first, BitSet second) {
    BitSet either = copy(first);
    either.or(second);
    return either;
  }

  public static BitSet andNot(BitSet first, BitSet second) {
    BitSet rest = copy(first);
    rest.andNot(second);
    return rest;
  }

  /** The numbers below {@code size} that pass the test. */
  public static BitSet where(int size, IntPredicate test) {
    BitSet passing = new BitSet();
    for (int at = 0; at < size; at++) {
      passing.set(at, test.test(at));
    }
    return passing;
  }

  public static int count(long[] words) {
    return countCommon(words, words);
  }

  public static int countCommon(long[] first, long[] second) {
    int count = 0;
    for (int word = 0; word < first.length; word++) {
      count += Long.bitCount(first[word] & second[word]);
    }
    return count;
  }
}
