package org.casewright.mining;

import java.util.BitSet;
import java.util.List;
import org.casewright.core.Progress;

/**
 * Which case has which property, in blocks of 64 cases.
 *
 * <p>Equal cases may be merged. One that occurs five times then stands once in a block that counts
 * single and once in a block that counts fourfold, so that counting stays a matter of bits.
 */
final class CaseMatrix {
  /** By block, then by property. */
  final long[][] blocks;

  /** The bits of each block that are cases. */
  final long[] occupied;

  /** A case of a block stands for two to this power. */
  final int[] exponents;

  private CaseMatrix(int blockCount, int properties) {
    blocks = new long[blockCount][properties];
    occupied = new long[blockCount];
    exponents = new int[blockCount];
  }

  static int wordsFor(int bits) {
    return (bits + Long.SIZE - 1) / Long.SIZE;
  }

  /** Each case at its own place. */
  static CaseMatrix of(int cases, List<BitSet> holders) {
    CaseMatrix matrix = new CaseMatrix(wordsFor(cases), holders.size());
    for (int block = 0; block < matrix.occupied.length; block++) {
      matrix.occupied[block] = -1L >>> Math.max(0, (block + 1) * Long.SIZE - cases);
    }
    for (int property = 0; property < holders.size(); property++) {
      long[] column = holders.get(property).toLongArray();
      for (int block = 0; block < column.length; block++) {
        matrix.blocks[block][property] = column[block];
      }
    }
    return matrix;
  }

  /**
   * Equal cases merged, and like cases side by side, so that a small set of them fills few blocks.
   */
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
        matrix.put(next[exponent]++, exponent, example[group], holders);
      }
    }
    return matrix;
  }

  private void put(int place, int exponent, int row, List<BitSet> holders) {
    int block = place / Long.SIZE;
    occupied[block] |= 1L << place;
    exponents[block] = exponent;
    for (int property = 0; property < holders.size(); property++) {
      blocks[block][property] |= holders.get(property).get(row) ? 1L << place : 0;
    }
  }

  /**
   * Numbers the distinct cases in lexicographic order, by splitting groups on several properties at
   * a time.
   */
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
    for (int block = 0; block < rows.length; block++) {
      for (long rest = rows[block]; rest != 0; rest &= rest - 1) {
        groupOf[block * Long.SIZE + Long.numberOfTrailingZeros(rest)] |= flag;
      }
    }
  }

  private static int renumber(int[] groupOf, int bound) {
    int[] numbers = new int[bound];
    for (int group : groupOf) {
      numbers[group] = 1;
    }
    int groups = 0;
    for (int group = 0; group < bound; group++) {
      int used = numbers[group];
      numbers[group] = groups;
      groups += used;
    }
    for (int row = 0; row < groupOf.length; row++) {
      groupOf[row] = numbers[groupOf[row]];
    }
    return groups;
  }
}
