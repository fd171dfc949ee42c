package org.casewright.core.pairs;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToLongFunction;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.words.TextMeasure;
import org.casewright.runtime.words.WordSimilarity;
import org.casewright.runtime.words.Words;

/**
 * Cases in groups that agree on some attributes, told by a 64-bit hash of their values.
 *
 * @param groupOf by row, the number of its group
 * @param rowsOf by group, its rows in ascending order
 */
public record EqualCases(int[] groupOf, int[][] rowsOf) {
  private static final long MIXER = 0x9E3779B97F4A7C15L;

  /** Those that retrieval cannot tell apart. */
  public static EqualCases inProblem(CaseBase cases) {
    return of(
        cases,
        cases.vocabulary().attributes(Side.PROBLEM).stream()
            .filter(attribute -> attribute.weight().orElse(1) > 0)
            .toList(),
        row -> cases.isGeneral(row) ? MIXER : 0);
  }

  /** Those that agree in all of their problem and solution. A general case stands alone. */
  public static EqualCases throughout(CaseBase cases) {
    return of(
        cases,
        cases.vocabulary().attributes().stream()
            .filter(attribute -> attribute.side() != Side.INFO)
            .toList(),
        row -> cases.isGeneral(row) ? (row + 1) * MIXER : 0);
  }

  public int size() {
    return rowsOf.length;
  }

  /** The first row of each group. */
  public int[] representatives() {
    return Arrays.stream(rowsOf).mapToInt(rows -> rows[0]).toArray();
  }

  private static EqualCases of(CaseBase cases, List<Attribute> compared, IntToLongFunction start) {
    long[] hashes = new long[cases.size()];
    Arrays.setAll(hashes, start);
    compared.forEach(attribute -> mix(asCompared(cases, attribute), hashes));
    int[] groupOf = numbered(hashes);
    int[] sizes = new int[Arrays.stream(groupOf).max().orElse(-1) + 1];
    Arrays.stream(groupOf).forEach(group -> sizes[group]++);
    int[][] rowsOf = Arrays.stream(sizes).mapToObj(int[]::new).toArray(int[][]::new);
    for (int row = groupOf.length - 1; row >= 0; row--) {
      rowsOf[groupOf[row]][--sizes[groupOf[row]]] = row;
    }
    return new EqualCases(groupOf, rowsOf);
  }

  /**
   * Numbers the hashes as they first occur. A map of boxed ones takes far longer for many cases.
   */
  private static int[] numbered(long[] hashes) {
    int[] firstRows = new int[2 * hashes.length + 1];
    Arrays.fill(firstRows, -1);
    int[] numbers = new int[hashes.length];
    int next = 0;
    for (int row = 0; row < hashes.length; row++) {
      int slot = Math.floorMod(hashes[row], firstRows.length);
      while (firstRows[slot] >= 0 && hashes[firstRows[slot]] != hashes[row]) {
        slot = (slot + 1) % firstRows.length;
      }
      if (firstRows[slot] < 0) {
        firstRows[slot] = row;
        numbers[row] = next++;
      } else {
        numbers[row] = numbers[firstRows[slot]];
      }
    }
    return numbers;
  }

  /** Texts with the same words get one code, whatever their letter case and punctuation. */
  private static Column asCompared(CaseBase cases, Attribute attribute) {
    Column column = cases.column(attribute.name());
    if (!attribute.isText()
        || TextMeasure.of(attribute, column).filter(WordSimilarity.class::isInstance).isEmpty()) {
      return column;
    }
    SymbolColumn texts = (SymbolColumn) column;
    Map<String, Integer> firstCodes = new HashMap<>();
    int[] codes = texts.codes().clone();
    for (int row = 0; row < codes.length; row++) {
      int own = codes[row];
      String words =
          texts.isKnown(row) ? Words.join(Words.of(Words.textOf(texts.dictionary().get(own)))) : "";
      codes[row] = words.isEmpty() ? own : firstCodes.computeIfAbsent(words, fresh -> own);
    }
    return new SymbolColumn(codes, texts.dictionary());
  }

  private static void mix(Column column, long[] hashes) {
    for (int row = 0; row < hashes.length; row++) {
      long value =
          column instanceof NumberColumn numbers
              ? Double.doubleToLongBits(numbers.points()[row] + 0.0)
                  + (numbers.intervals().isEmpty()
                      ? 0
                      : Objects.hashCode(numbers.intervals().get(row)))
              : ((SymbolColumn) column).codes()[row];
      long mixed = (hashes[row] ^ value ^ value >>> 32) * MIXER + 1;
      hashes[row] = mixed ^ mixed >>> 29;
    }
  }
}
