package org.casewright.diagnosis.knowledge;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.vocabulary.Abnormality;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Learns what is normal for the attributes that do not say. */
public final class AbnormalityLearner {
  /** The share of the healthiest cases that a symbol needs to count as the normal one. */
  private static final double NORMAL_SHARE = 2.0 / 3;

  /** The share of healthy cases that lies beyond each end of a number's normal range. */
  private static final double TAIL = 0.025;

  private static final int FEWEST_HEALTHY = 20;
  private static final double RISK = 0.05;

  private AbnormalityLearner() {}

  /** The cases' vocabulary, with abnormalities for the attributes in which illness shows. */
  public static Vocabulary learn(DiagnosticProfiles profiles) {
    DiagnosedCases cases = profiles.cases;
    int[] healthy =
        IntStream.range(0, cases.size()).filter(row -> cases.diagnoses(row).length == 0).toArray();
    double significant = Association.significant(cases.names().size(), RISK);
    Map<String, List<Abnormality>> learned = new HashMap<>();
    for (int index = 0; index < profiles.attributes.size(); index++) {
      Attribute attribute = profiles.attributes.get(index);
      int position = index;
      if (attribute.abnormalities().isEmpty()
          && !attribute.hasMembers()
          && attribute.kind() != Kind.DATE
          && Arrays.stream(profiles.telling)
              .anyMatch(byAttribute -> byAttribute[position] > significant)) {
        Column column = cases.cases().column(attribute.name());
        Column ofHealthy = column.select(healthy);
        Column reference =
            BitSets.count(ofHealthy.knownRows()) >= FEWEST_HEALTHY ? ofHealthy : column;
        learned.put(
            attribute.name(),
            column instanceof SymbolColumn symbols
                ? ofSymbols(symbols, (SymbolColumn) reference, cases)
                : reference == column ? List.of() : ofNumbers((NumberColumn) reference));
      }
    }
    return cases
        .cases()
        .vocabulary()
        .map(
            attribute ->
                attribute.withAbnormalities(
                    learned.getOrDefault(attribute.name(), attribute.abnormalities())));
  }

  /** The rarer a value is beside the normal one, the more abnormal. */
  private static List<Abnormality> ofSymbols(
      SymbolColumn column, SymbolColumn reference, DiagnosedCases cases) {
    int[] counts = reference.counts();
    int known = Arrays.stream(counts).sum();
    int normal =
        IntStream.range(0, counts.length)
            .filter(code -> counts[code] >= NORMAL_SHARE * known)
            .findFirst()
            .orElse(-1);
    if (normal < 0
        || meanDiagnoses(column, cases, code -> code == normal)
            >= meanDiagnoses(column, cases, code -> code != normal)) {
      return List.of();
    }
    return IntStream.range(0, counts.length)
        .filter(code -> counts[code] > 0)
        .mapToObj(
            code ->
                new Abnormality(
                    column.dictionary().get(code), 1 - (double) counts[code] / counts[normal]))
        .toList();
  }

  private static double meanDiagnoses(
      SymbolColumn column, DiagnosedCases cases, IntPredicate codes) {
    return IntStream.range(0, column.size())
        .filter(row -> column.isKnown(row) && codes.test(column.codes()[row]))
        .map(row -> cases.diagnoses(row).length)
        .average()
        .orElse(0);
  }

  private static List<Abnormality> ofNumbers(NumberColumn healthy) {
    double[] sorted = Arrays.stream(healthy.points()).filter(Double::isFinite).sorted().toArray();
    int beyond = (int) (TAIL * sorted.length);
    return List.of(
        new Abnormality(
            new Range(sorted[beyond], true, sorted[sorted.length - 1 - beyond], true), 0));
  }
}
