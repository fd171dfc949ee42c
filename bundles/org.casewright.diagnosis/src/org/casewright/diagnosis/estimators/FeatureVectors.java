package org.casewright.diagnosis.estimators;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.casewright.core.sampling.Sample;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.diagnosis.cases.Part;
import org.casewright.runtime.diagnosis.estimators.Encoder;
import org.casewright.runtime.diagnosis.estimators.FeatureSpace;
import org.casewright.runtime.diagnosis.estimators.Sparse;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.words.Words;

/** A part's subcases as vectors of numbers, which trees and log-odds are learned from. */
public final class FeatureVectors {
  /** More subcases than this add time, but next to no accuracy. */
  public static final int MOST_CASES = 20_000;

  private static final int FEW = 30;

  /** Rarer concepts teach next to nothing, and a column of names would have thousands. */
  private static final double LEAST_SHARE = 0.001;

  private static final int MOST_WORDS = 2000;

  final int width;

  /** The rows of the examples, ascending. */
  final int[] rows;

  final Sparse[] examples;

  /** Each example's diagnoses, by local number. */
  final int[][] targets;

  final int diagnoses;
  private final FeatureSpace space;

  public FeatureVectors(Part part) {
    rows = Sample.of(part.rows(), MOST_CASES);
    CaseBase cases = part.subcases().select(rows);
    List<FeatureSpace.AttributeFeatures> slots = new ArrayList<>();
    for (Measure measure : part.similarity().measures()) {
      Attribute attribute = measure.attribute();
      Column column = cases.column(attribute.name());
      slots.add(
          new FeatureSpace.AttributeFeatures(
              attribute.name(),
              column instanceof SymbolColumn symbols
                  ? attribute.isText()
                      ? encoderOfWords(symbols)
                      : encoderOf(attribute, symbols, cases.vocabulary().taxonomy())
                  : encoderOf(((NumberColumn) column).points()),
              BitSets.count(column.knownRows()) < rows.length));
    }
    space = new FeatureSpace(part, slots);
    width = space.width();
    examples = Arrays.stream(rows).mapToObj(space::ofRow).toArray(Sparse[]::new);
    targets = Arrays.stream(rows).mapToObj(part::local).toArray(int[][]::new);
    diagnoses = part.diagnoses().length;
  }

  public FeatureSpace space() {
    return space;
  }

  /**
   * Whether there are too few examples to tell noise from a pattern, so that each must be believed.
   */
  boolean areFew() {
    return examples.length < FEW;
  }

  private static Encoder encoderOf(double[] points) {
    double[] known = Arrays.stream(points).filter(Double::isFinite).sorted().toArray();
    double median = known.length == 0 ? 0 : known[known.length / 2];
    return new Encoder.NumberEncoder(
        median,
        Arrays.stream(known)
            .map(point -> Math.abs(point - median))
            .filter(gap -> gap > 0)
            .average()
            .orElse(0));
  }

  /** The commonest words. One that a single case has teaches nothing, unless all cases are few. */
  private static Encoder encoderOfWords(SymbolColumn column) {
    int[] counts = column.counts();
    Map<String, Integer> cases = new LinkedHashMap<>();
    for (int code = 0; code < counts.length; code++) {
      for (String word : Words.distinct(column.dictionary().get(code))) {
        cases.merge(word, counts[code], Integer::sum);
      }
    }
    cases.values().removeIf(count -> count < (column.size() < FEW ? 1 : 2));
    Map<String, Integer> positions = new LinkedHashMap<>();
    cases.keySet().stream()
        .sorted(Comparator.comparingInt(word -> -cases.getOrDefault(word, 0)))
        .limit(MOST_WORDS)
        .forEachOrdered(word -> positions.put(word, positions.size()));
    return new Encoder.WordEncoder(positions);
  }

  /** Concepts go by the cases that have them, so that their names decide nothing. */
  private static Encoder encoderOf(Attribute attribute, SymbolColumn column, Taxonomy taxonomy) {
    int[] counts = column.counts();
    Map<String, Integer> cases = new TreeMap<>();
    Map<String, Long> codes = new HashMap<>();
    for (int code = 0; code < counts.length; code++) {
      for (String concept : taxonomy.closure(column.dictionary().get(code))) {
        cases.merge(concept, counts[code], Integer::sum);
        codes.merge(concept, (code + 1L) * (code + 1L), Long::sum);
      }
    }
    cases
        .values()
        .removeIf(count -> count <= LEAST_SHARE * column.size() || count == column.size());
    if (attribute.kind() != Kind.SET && counts.length <= 2) {
      cases.values().removeIf(count -> 2 * count > Arrays.stream(counts).sum());
    }
    Map<String, Integer> positions = new LinkedHashMap<>();
    cases.keySet().stream()
        .sorted(Comparator.comparingLong(concept -> codes.getOrDefault(concept, 0L)))
        .forEachOrdered(concept -> positions.put(concept, positions.size()));
    return new Encoder.ConceptEncoder(positions);
  }
}
