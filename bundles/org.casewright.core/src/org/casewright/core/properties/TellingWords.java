package org.casewright.core.properties;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.words.Words;

/** The words of a text attribute that go most clearly with some solution, by the G-test. */
public final class TellingWords {
  private static final int MOST_WORDS = 60;

  /** Chance gives a word so much with a given solution once in a thousand times. */
  private static final double LEAST_SCORE = 10.8;

  /** The best of n idle words scores up to about 2 ln n, and seldom so much more. */
  private static final double FAMILY_MARGIN = 2;

  private record ScoredWord(String word, List<Integer> rows, double score) {}

  private TellingWords() {}

  /**
   * Each with the cases that have it, the most telling first. Of words that always stand together,
   * the longest stands for all. There are none if even the best may be chance, among so many.
   */
  public static Map<String, BitSet> of(CaseBase cases, Attribute attribute) {
    SymbolColumn column = (SymbolColumn) cases.column(attribute.name());
    int[][] labels = SolutionLabels.of(cases).byRow();
    Map<String, List<Integer>> rows = new HashMap<>();
    List<Integer> known = IntStream.range(0, cases.size()).filter(column::isKnown).boxed().toList();
    for (Integer row : known) {
      for (String word : Words.distinct(column.dictionary().get(column.codes()[row]))) {
        rows.computeIfAbsent(word, fresh -> new ArrayList<>()).add(row);
      }
    }
    Map<Integer, Integer> totals = counts(known, labels);
    Set<List<Integer>> taken = new HashSet<>();
    Map<String, BitSet> telling = new LinkedHashMap<>();
    List<ScoredWord> scored =
        rows.entrySet().stream()
            .filter(word -> word.getValue().size() > 1)
            .map(
                word ->
                    new ScoredWord(
                        word.getKey(),
                        word.getValue(),
                        score(word.getValue(), labels, totals, known.size())))
            .toList();
    double beyondChance = FAMILY_MARGIN + 2 * Math.log((double) scored.size() * totals.size());
    if (scored.stream().noneMatch(word -> word.score() >= beyondChance)) {
      return telling;
    }
    scored.stream()
        .filter(word -> word.score() >= LEAST_SCORE)
        .sorted(
            Comparator.comparingDouble((ScoredWord word) -> -word.score())
                .thenComparingInt(word -> -word.word().length())
                .thenComparing(ScoredWord::word))
        .filter(word -> taken.add(word.rows()))
        .limit(MOST_WORDS)
        .forEachOrdered(
            word ->
                word.rows()
                    .forEach(telling.computeIfAbsent(word.word(), one -> new BitSet())::set));
    return telling;
  }

  private static Map<Integer, Integer> counts(List<Integer> rows, int[][] labels) {
    Map<Integer, Integer> counts = new HashMap<>();
    for (int row : rows) {
      for (int label : labels[row]) {
        counts.merge(label, 1, Integer::sum);
      }
    }
    return counts;
  }

  private static double score(
      List<Integer> rows, int[][] labels, Map<Integer, Integer> totals, int all) {
    double best = 0;
    for (Map.Entry<Integer, Integer> label : counts(rows, labels).entrySet()) {
      int both = label.getValue();
      int total = totals.getOrDefault(label.getKey(), 0);
      if ((long) both * all > (long) total * rows.size()) {
        double parted = entropy(both, rows.size()) + entropy(total - both, all - rows.size());
        best = Math.max(best, 2 * (entropy(total, all) - parted));
      }
    }
    return best;
  }

  /** Summed over all the cases, of which some have a label. */
  private static double entropy(double some, double all) {
    return some == 0 || some == all
        ? 0
        : -some * Math.log(some / all) - (all - some) * Math.log(1 - some / all);
  }
}
