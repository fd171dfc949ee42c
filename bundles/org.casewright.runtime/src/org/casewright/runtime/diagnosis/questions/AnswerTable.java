package org.casewright.runtime.diagnosis.questions;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.diagnosis.cases.Part;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.words.Words;

/**
 * One attribute's values within a part, sorted into a few answers. Nothing in it may be changed.
 *
 * @param findings by answer, as people read it
 * @param answerOf by row; {@link #NONE} where the value is unknown
 * @param shares by answer and {@link Part#states state}, the share of its subcases that give it
 */
record AnswerTable(Attribute attribute, List<String> findings, byte[] answerOf, double[][] shares) {
  static final byte NONE = -1;
  private static final int MOST_SYMBOLS = 12;

  /** The shares of the cases at which numbers are cut. Illness often shows at the ends. */
  private static final double[] QUANTILES = {0.05, 0.25, 0.5, 0.75, 0.95};

  /** A value that this share of the cases has is an answer of its own. */
  private static final double COMMON = 0.15;

  /**
   * @param words of a text, those that some diagnosis predicts
   */
  static AnswerTable of(Part part, Attribute attribute, Set<String> words) {
    Column column = part.subcases().column(attribute.name());
    List<String> findings = new ArrayList<>();
    byte[] answerOf = new byte[column.size()];
    if (column instanceof SymbolColumn symbols) {
      sortSymbols(
          attribute, attribute.isText() ? cutDown(symbols, words) : symbols, findings, answerOf);
    } else {
      sortNumbers(attribute, ((NumberColumn) column).points(), findings, answerOf);
    }
    return new AnswerTable(attribute, findings, answerOf, shares(part, findings.size(), answerOf));
  }

  private static double[][] shares(Part part, int answers, byte[] answerOf) {
    double[][] shares = new double[answers][part.diagnoses().length + 1];
    double[] overall = new double[answers];
    int[] sizes = new int[part.diagnoses().length + 1];
    for (int row : part.rows()) {
      for (int state : part.states(row)) {
        sizes[state]++;
        if (answerOf[row] != NONE) {
          shares[answerOf[row]][state]++;
        }
      }
      if (answerOf[row] != NONE) {
        overall[answerOf[row]] += 1.0 / part.rows().length;
      }
    }
    for (int answer = 0; answer < answers; answer++) {
      for (int state = 0; state < sizes.length; state++) {
        shares[answer][state] = (shares[answer][state] + overall[answer]) / (sizes[state] + 1);
      }
    }
    return shares;
  }

  /** Each text as the set of those words that it has. */
  private static SymbolColumn cutDown(SymbolColumn texts, Set<String> words) {
    return new SymbolColumn(
        texts.codes(),
        texts.dictionary().stream()
            .map(
                text -> new Symbols(Words.distinct(text).stream().filter(words::contains).toList()))
            .toList());
  }

  /** The commonest names are answers. A value with several goes by the rarest of those. */
  private static void sortSymbols(
      Attribute attribute, SymbolColumn column, List<String> findings, byte[] answerOf) {
    int[] counts = column.counts();
    BitSet met = new BitSet();
    Map<String, Integer> cases = new LinkedHashMap<>();
    for (int code : column.codes()) {
      if (code != SymbolColumn.UNKNOWN && !met.get(code)) {
        met.set(code);
        column
            .dictionary()
            .get(code)
            .names()
            .forEach(name -> cases.merge(name, counts[code], Integer::sum));
      }
    }
    List<String> commonest =
        cases.keySet().stream()
            .sorted(Comparator.comparingInt(name -> -cases.getOrDefault(name, 0)))
            .limit(MOST_SYMBOLS)
            .toList();
    commonest.forEach(
        name ->
            findings.add(
                attribute.isText()
                    ? attribute.name() + " has " + name
                    : attribute.describe(Symbols.of(name))));
    findings.add(
        attribute.name() + (attribute.hasMembers() ? " has none of these" : " is another"));
    int[] byCode =
        column.dictionary().stream()
            .mapToInt(
                value ->
                    value.names().stream()
                        .mapToInt(commonest::indexOf)
                        .filter(at -> at >= 0)
                        .max()
                        .orElse(commonest.size()))
            .toArray();
    for (int row = 0; row < answerOf.length; row++) {
      answerOf[row] = column.isKnown(row) ? (byte) byCode[column.codes()[row]] : NONE;
    }
  }

  private static void sortNumbers(
      Attribute attribute, double[] points, List<String> findings, byte[] answerOf) {
    double[] sorted = Arrays.stream(points).filter(point -> !Double.isNaN(point)).toArray();
    Arrays.sort(sorted);
    int[] starts = startsOfAnswers(sorted);
    for (int answer = 0; answer < starts.length; answer++) {
      boolean last = answer == starts.length - 1;
      int end = last ? sorted.length : starts[answer + 1];
      double low = sorted[starts[answer]];
      findings.add(
          attribute.describe(
              low == sorted[end - 1]
                  ? Range.point(low)
                  : Range.from(
                      answer == 0 ? Double.NEGATIVE_INFINITY : low,
                      last ? Double.POSITIVE_INFINITY : sorted[end])));
    }
    for (int row = 0; row < points.length; row++) {
      byte answer = NONE;
      while (answer + 1 < starts.length && points[row] >= sorted[starts[answer + 1]]) {
        answer++;
      }
      answerOf[row] = answer;
    }
  }

  /** Equal values stay together, so both ends of the run that a quantile meets are candidates. */
  private static int[] startsOfAnswers(double[] sorted) {
    BitSet starts = new BitSet();
    for (int quantile = 0; quantile < QUANTILES.length && sorted.length > 0; quantile++) {
      int from = (int) (QUANTILES[quantile] * sorted.length);
      int to = from + 1;
      while (from > 0 && sorted[from - 1] == sorted[from]) {
        from--;
      }
      while (to < sorted.length && sorted[to] == sorted[from]) {
        to++;
      }
      starts.set(0);
      starts.set(from);
      if (to < sorted.length && (from == 0 || to - from >= COMMON * sorted.length)) {
        starts.set(to);
      }
    }
    return starts.stream().toArray();
  }
}
