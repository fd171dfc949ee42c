package org.casewright.diagnosis.knowledge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Learns the weights and local similarities that best tell some diagnoses apart. */
public final class SimilarityLearner {
  /** Different values never score as equal ones do. */
  private static final double MOST_ALIKE = 0.9;

  /** The power that keeps one telling attribute from silencing all others. */
  private static final double FLATTENING = 0.6;

  /** With more values than this, too few cases have each for a table to be learned. */
  private static final int MOST_VALUES = 30;

  /** The number of cases at which a learned similarity of two values is half believed. */
  private static final double HALF_TRUST = 10;

  /** Numbers that are so many standard deviations apart are not alike at all. */
  private static final double DEVIATIONS = 4;

  private final DiagnosticProfiles profiles;
  private final DiagnosedCases cases;
  private final BitSet diagnoses;

  private SimilarityLearner(DiagnosticProfiles profiles, BitSet diagnoses) {
    this.profiles = profiles;
    this.cases = profiles.cases;
    this.diagnoses = diagnoses;
  }

  /**
   * The vocabulary with a weight and a similarity for each wanted attribute that declares none.
   * Learned weights average 1, so that a declared weight of 2 means twice the usual.
   */
  public static Vocabulary learn(
      Vocabulary declared,
      DiagnosticProfiles profiles,
      BitSet diagnoses,
      Predicate<String> wanted) {
    SimilarityLearner learner = new SimilarityLearner(profiles, diagnoses);
    Map<String, Double> relevances = new LinkedHashMap<>();
    for (int index = 0; index < profiles.attributes.size(); index++) {
      if (wanted.test(profiles.attributes.get(index).name())) {
        relevances.put(profiles.attributes.get(index).name(), learner.relevance(index));
      }
    }
    double mean =
        relevances.values().stream().mapToDouble(relevance -> relevance).average().orElse(1);
    return declared.map(
        attribute -> {
          if (!relevances.containsKey(attribute.name())) {
            return attribute;
          }
          Attribute weighed =
              attribute.weight().isPresent()
                  ? attribute
                  : attribute.withLearnedWeight(relevances.get(attribute.name()) / mean);
          return attribute.similarity() instanceof LocalSimilarity.Default
              ? weighed.withLearnedSimilarity(learner.similarity(attribute))
              : weighed;
        });
  }

  /** Grows with the association that exceeds chance, so that few cases leave all weights alike. */
  private double relevance(int attribute) {
    double chance = 2 + 2 * Math.log(Math.max(1, profiles.extents.get(attribute).size()));
    double excess =
        diagnoses.stream()
            .mapToDouble(diagnosis -> Math.max(0, profiles.telling[diagnosis][attribute] - chance))
            .sum();
    return Math.pow(1 + excess / 4, FLATTENING);
  }

  private LocalSimilarity similarity(Attribute attribute) {
    Column column = cases.cases().column(attribute.name());
    if (column instanceof NumberColumn numbers && attribute.kind() != Kind.ORDERED) {
      return ofNumbers(Arrays.stream(numbers.points()).filter(Double::isFinite).toArray());
    }
    if (column instanceof SymbolColumn symbols
        && attribute.kind() == Kind.SYMBOL
        && !attribute.isText()
        && isFlat(symbols)) {
      return ofSymbols(symbols);
    }
    return LocalSimilarity.DEFAULT;
  }

  /** Symbols in a hierarchy already have a similarity that somebody has thought about. */
  private boolean isFlat(SymbolColumn column) {
    return column.dictionary().size() <= MOST_VALUES
        && column.dictionary().stream()
            .allMatch(value -> cases.taxonomy().closure(value).size() == 1);
  }

  /** A few outliers must not make all other values look alike. */
  private static LocalSimilarity ofNumbers(double[] points) {
    DoubleSummaryStatistics all = Arrays.stream(points).summaryStatistics();
    double mean = all.getAverage();
    double span =
        DEVIATIONS
            * Math.sqrt(
                Arrays.stream(points)
                    .map(point -> (point - mean) * (point - mean))
                    .average()
                    .orElse(0));
    return span > 0 && span < all.getMax() - all.getMin()
        ? new LocalSimilarity.Linear(span)
        : LocalSimilarity.DEFAULT;
  }

  /** Two values are alike as far as the same diagnoses occur with them. */
  private LocalSimilarity ofSymbols(SymbolColumn column) {
    int[] counts = column.counts();
    double[][] shares = new double[counts.length][cases.names().size()];
    for (int row = 0; row < column.size(); row++) {
      int code = column.codes()[row];
      for (int diagnosis : code == SymbolColumn.UNKNOWN ? new int[0] : cases.diagnoses(row)) {
        shares[code][diagnosis] += diagnoses.get(diagnosis) ? 1.0 / counts[code] : 0;
      }
    }
    List<int[]> pairs = new ArrayList<>();
    for (int first = 0; first < counts.length; first++) {
      for (int second = 0; second < first; second++) {
        if (counts[first] > 0 && counts[second] > 0) {
          pairs.add(new int[] {first, second});
        }
      }
    }
    double widest =
        pairs.stream()
            .mapToDouble(pair -> distance(shares[pair[0]], shares[pair[1]]))
            .max()
            .orElse(0);
    List<LocalSimilarity.PairSimilarity> entries = new ArrayList<>();
    for (int[] pair : widest == 0 ? List.<int[]>of() : pairs) {
      double fewer = Math.min(counts[pair[0]], counts[pair[1]]);
      double alike =
          (1 - distance(shares[pair[0]], shares[pair[1]]) / widest)
              * fewer
              / (fewer + HALF_TRUST)
              * MOST_ALIKE;
      entries.add(
          new LocalSimilarity.PairSimilarity(
              column.dictionary().get(pair[0]).toString(),
              column.dictionary().get(pair[1]).toString(),
              alike));
    }
    return entries.size() < 2 ? LocalSimilarity.DEFAULT : new LocalSimilarity.PairTable(entries);
  }

  private static double distance(double[] first, double[] second) {
    double sum = 0;
    for (int diagnosis = 0; diagnosis < first.length; diagnosis++) {
      sum += Math.abs(first[diagnosis] - second[diagnosis]);
    }
    return sum;
  }
}
