package org.casewright.diagnosis.cases;

import java.util.BitSet;
import org.casewright.core.cases.Column;

/** Small operations on sets of rows and of diagnoses. */
public final class Bits {
  private Bits() {}

  public static BitSet of(int... members) {
    BitSet set = new BitSet();
    for (int member : members) {
      set.set(member);
    }
    return set;
  }

  public static BitSet union(BitSet first, BitSet second) {
    BitSet union = (BitSet) first.clone();
    union.or(second);
    return union;
  }

  public static BitSet intersection(BitSet first, BitSet second) {
    BitSet both = (BitSet) first.clone();
    both.and(second);
    return both;
  }

  /** The rows in which the column is known. */
  public static long[] known(Column column) {
    long[] known = new long[(column.size() + 63) >>> 6];
    for (int row = 0; row < column.size(); row++) {
      known[row >>> 6] |= column.isKnown(row) ? 1L << row : 0;
    }
    return known;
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
