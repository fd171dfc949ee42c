package org.casewright.mining;

import java.util.BitSet;
import java.util.List;
import org.casewright.runtime.Progress;

/**
 * Which case has which property, both by property and by case.
 *
 * <p>Equal cases may be merged. One that occurs five times then stands once in a word that counts
 * single and once in a word that counts fourfold, so that counting stays a matter of bits.
 */
final class CaseMatrix {
  /** By property, the cases that have it. */
  final long[][] columns;

  /** Case after case, the words of its set of properties. */
  final long[] rows;

  /** The set of all cases. */
  final long[] occupied;

  /** By word, a case there stands for two to this power. */
  private final int[] exponents;

  private final int rowWords;

  private CaseMatrix(int words, int properties) {
    rowWords = wordsFor(properties);
    columns = new long[properties][words];
    rows = new long[words * Long.SIZE * rowWords];
    occupied = new long[words];
    exponents = new int[words];
  }

  /**
   * How many cases of each set have the property: the first count in the upper half of the result.
   */
  long countBoth(long[] first, long[] second, int property) {
    long[] having = columns[property];
    long counts = 0;
    for (int at = 0; at < having.length; at++) {
      long both =
          (long) Long.bitCount(first[at] & having[at]) << Integer.SIZE
              | Long.bitCount(second[at] & having[at]);
      counts += both << exponents[at];
    }
    return counts;
  }

  static int wordsFor(int bits) {
    return (bits + Long.SIZE - 1) / Long.SIZE;
  }

  /** Each case at its own place. */
  static CaseMatrix of(int cases, List<BitSet> holders) {
    CaseMatrix matrix = new CaseMatrix(wordsFor(cases), holders.size());
    for (int at = 0; at < matrix.occupied.length; at++) {
      matrix.occupied[at] = -1L >>> Math.max(0, (at + 1) * Long.SIZE - cases);
    }
    for (int property = 0; property < holders.size(); property++) {
      long[] column = holders.get(property).toLongArray();
      for (int at = 0; at < column.length; at++) {
        matrix.put(at, column[at], property);
      }
    }
    return matrix;
  }

  /** Equal cases merged. */
  static CaseMatrix merged(int cases, List<BitSet> holders, Progress progress) {
    int[] groupOf = groups(cases, holders, progress);
    int[] copies = new int[cases];
    int[] example = new int[cases];
    for (int row = 0; row < cases; row++) {
      copies[groupOf[row]]++;
      example[groupOf[row]] = row;
    }
    int[] next = new int[Integer.SIZE + 1];
    for (int count : copies) {
      for (int rest = count; rest != 0; rest &= rest - 1) {
        next[Integer.numberOfTrailingZeros(rest) + 1]++;
      }
    }
    for (int exponent = 1; exponent < next.length; exponent++) {
      next[exponent] = next[exponent - 1] + wordsFor(next[exponent]) * Long.SIZE;
    }
    CaseMatrix matrix = new CaseMatrix(next[Integer.SIZE] / Long.SIZE, holders.size());
    for (int group = 0; group < cases; group++) {
      for (int rest = copies[group]; rest != 0; rest &= rest - 1) {
        int exponent = Integer.numberOfTrailingZeros(rest);
        matrix.place(next[exponent]++, exponent, example[group], holders);
      }
    }
    return matrix;
  }

  private void place(int place, int exponent, int row, List<BitSet> holders) {
    occupied[place >> 6] |= 1L << place;
    exponents[place >> 6] = exponent;
    for (int property = 0; property < holders.size(); property++) {
      put(place >> 6, holders.get(property).get(row) ? 1L << place : 0, property);
    }
  }

  private void put(int at, long cases, int property) {
    columns[property][at] |= cases;
    for (long rest = cases; rest != 0; rest &= rest - 1) {
      rows[((at << 6) + Long.numberOfTrailingZeros(rest)) * rowWords + (property >> 6)] |=
          1L << property;
    }
  }

  /** Numbers the distinct cases, by splitting groups on several properties at a time. */
  private static int[] groups(int cases, List<BitSet> holders, Progress progress) {
    int[] groupOf = new int[cases];
    int groups = 1;
    for (int property = holders.size() - 1; property >= 0; ) {
      progress.checkCancelled();
      int width =
          Math.min(
              property + 1,
              Math.max(
                  1, Integer.numberOfLeadingZeros(groups) - Integer.numberOfLeadingZeros(cases)));
      for (int row = 0; row < cases; row++) {
        groupOf[row] <<= width;
      }
      for (int bit = width - 1; bit >= 0; bit--) {
        flag(groupOf, holders.get(property--).toLongArray(), 1 << bit);
      }
      groups = renumber(groupOf, groups << width);
    }
    return groupOf;
  }

  private static void flag(int[] groupOf, long[] rows, int flag) {
    for (int at = 0; at < rows.length; at++) {
      for (long rest = rows[at]; rest != 0; rest &= rest - 1) {
        groupOf[at * Long.SIZE + Long.numberOfTrailingZeros(rest)] |= flag;
      }
    }
  }

  private static int renumber(int[] groupOf, int bound) {
    int[] numbers = new int[bound];
    int groups = 0;
    for (int row = 0; row < groupOf.length; row++) {
      if (numbers[groupOf[row]] == 0) {
        numbers[groupOf[row]] = ++groups;
      }
      groupOf[row] = numbers[groupOf[row]] - 1;
    }
    return groups;
  }
}
