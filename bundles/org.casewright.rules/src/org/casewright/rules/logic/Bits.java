package org.casewright.rules.logic;

import java.util.BitSet;

/**
 * New bit sets from shared ones. {@link BitSet#clone} may write to its original, so it is avoided.
 */
public final class Bits {
  private Bits() {}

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
}
