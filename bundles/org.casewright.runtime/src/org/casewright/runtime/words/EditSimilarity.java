package org.casewright.runtime.words;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.vocabulary.Symbols;
import org.eclipse.jdt.annotation.Nullable;

/** One minus the Levenshtein distance of two names, as a share of the longer one's length. */
public final class EditSimilarity implements TextMeasure {
  /** Unrelated names seldom keep half of their letters. */
  private static final double RESEMBLING = 0.5;

  /** The names' codes, the shortest first, so that the processor foresees where each ends. */
  private final int[] codes;

  /** The names in that order, with each letter as its place in the alphabet. */
  private final int[][] names;

  private final int[] alphabet;
  private final int[] counts;
  private final boolean verbatim;

  /** Whether a query is foreign is asked right after its retrieval. */
  private volatile @Nullable ScoredName last;

  private record ScoredName(Symbols query, double[] scores) {}

  EditSimilarity(SymbolColumn column, boolean verbatim) {
    this.verbatim = verbatim;
    int[][] byCode = column.dictionary().stream().map(this::letters).toArray(int[][]::new);
    alphabet = Arrays.stream(byCode).flatMapToInt(Arrays::stream).distinct().sorted().toArray();
    codes =
        IntStream.range(0, byCode.length)
            .boxed()
            .sorted(Comparator.comparingInt(code -> byCode[code].length))
            .mapToInt(Integer::intValue)
            .toArray();
    names = Arrays.stream(codes).mapToObj(code -> byCode[code].clone()).toArray(int[][]::new);
    for (int[] name : names) {
      Arrays.setAll(name, at -> Arrays.binarySearch(alphabet, name[at]));
    }
    counts = column.counts();
  }

  @Override
  public double between(Symbols source, Symbols query) {
    return between(Words.textOf(source), Words.textOf(query), verbatim);
  }

  /**
   * @param verbatim whether capitals and accents count
   */
  public static double between(String source, String query, boolean verbatim) {
    int[] first = letters(source, verbatim);
    int[] second = letters(query, verbatim);
    return score(distance(first, second), first, second);
  }

  @Override
  public double[] toEach(Symbols query) {
    int[] wanted = letters(query);
    Arrays.setAll(wanted, at -> Arrays.binarySearch(alphabet, wanted[at]));
    boolean fitsInWord = wanted.length > 0 && wanted.length <= Long.SIZE;
    long[] places = new long[alphabet.length];
    for (int at = 0; at < wanted.length && fitsInWord; at++) {
      if (wanted[at] >= 0) {
        places[wanted[at]] |= 1L << at;
      }
    }
    double[] scores = new double[names.length];
    for (int at = 0; at < scores.length; at++) {
      int[] name = names[at];
      int edits = fitsInWord ? distance(name, places, wanted.length) : distance(name, wanted);
      scores[codes[at]] = score(edits, name, wanted);
    }
    last = new ScoredName(query, scores);
    return scores;
  }

  @Override
  public boolean resemblesAny(Symbols query) {
    ScoredName known = last;
    double[] scores = known != null && known.query().equals(query) ? known.scores() : toEach(query);
    for (int code = 0; code < scores.length; code++) {
      if (counts[code] > 0 && scores[code] >= RESEMBLING) {
        return true;
      }
    }
    return false;
  }

  private int[] letters(Symbols value) {
    return letters(Words.textOf(value), verbatim);
  }

  private static int[] letters(String text, boolean verbatim) {
    return (verbatim ? text : Words.fold(text)).codePoints().toArray();
  }

  private static double score(int edits, int[] first, int[] second) {
    return edits == 0 ? 1 : 1 - (double) edits / Math.max(first.length, second.length);
  }

  private static int distance(int[] first, int[] second) {
    int[] row = new int[second.length + 1];
    Arrays.setAll(row, at -> at);
    for (int letter : first) {
      int diagonal = row[0]++;
      for (int at = 1; at < row.length; at++) {
        int replaced = diagonal + (letter == second[at - 1] ? 0 : 1);
        diagonal = row[at];
        row[at] = Math.min(replaced, Math.min(row[at], row[at - 1]) + 1);
      }
    }
    return row[second.length];
  }

  /**
   * Myers's method, which keeps a row of the table as the bits of where it rises and falls.
   *
   * @param places by letter, the bits of its places in the other name
   */
  private static int distance(int[] name, long[] places, int length) {
    long rises = -1;
    long falls = 0;
    for (int letter : name) {
      long equal = places[letter] | falls;
      long level = (equal & rises) + rises ^ rises | equal;
      long grows = (falls | ~(level | rises)) << 1 | 1;
      long shrinks = (rises & level) << 1;
      rises = shrinks | ~(level | grows);
      falls = grows & level;
    }
    long used = -1L >>> Long.SIZE - length;
    return name.length + Long.bitCount(rises & used) - Long.bitCount(falls & used);
  }
}
