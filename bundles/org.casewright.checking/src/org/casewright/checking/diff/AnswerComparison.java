package org.casewright.checking.diff;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.casewright.checking.diff.DomainDifference.Alteration;
import org.casewright.checking.diff.DomainDifference.DomainPart;
import org.casewright.checking.gain.AnswerScoring;
import org.casewright.checking.gain.Errors;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * What a new version does to some answers.
 *
 * @param vocabulary that of the answers' values
 * @param judged how many of the compared ones have a known truth
 * @param moved the worse ones first, and then those that lose a number or move furthest
 * @param errorBefore the mean over the judged ones that have an error in both versions; else NaN
 * @param measure what the errors are called
 */
public record AnswerComparison(
    Vocabulary vocabulary,
    int compared,
    int judged,
    List<MovedAnswer> moved,
    double errorBefore,
    double errorAfter,
    String measure) {

  /** A smaller share of a number is the rounding of its arithmetic. */
  private static final double ROUNDING = 1e-9;

  /**
   * @param cases give the vocabulary, and the scale of each number
   */
  public static AnswerComparison of(
      List<AnswerPair> pairs, CaseBase cases, List<DomainDifference> differences) {
    Vocabulary vocabulary = cases.vocabulary();
    AnswerScoring scoring = new AnswerScoring(cases);
    List<DomainDifference> rules =
        differences.stream()
            .filter(one -> one.part() == DomainPart.RULE && one.alteration() != Alteration.RENAMED)
            .toList();
    List<MovedAnswer> moved = new ArrayList<>();
    DoubleSummaryStatistics before = new DoubleSummaryStatistics();
    DoubleSummaryStatistics after = new DoubleSummaryStatistics();
    int judged = 0;
    for (AnswerPair pair : pairs) {
      double earlier = error(pair.truth(), pair.before().solution(), scoring, vocabulary);
      double later = error(pair.truth(), pair.after().solution(), scoring, vocabulary);
      judged += Double.isNaN(earlier) ? 0 : 1;
      if (Double.isFinite(earlier + later)) {
        before.accept(earlier);
        after.accept(later);
      }
      if (differ(pair.before().solution(), pair.after().solution())) {
        moved.add(
            new MovedAnswer(
                pair,
                isClose(earlier, later) ? 0 : earlier - later,
                shift(pair, vocabulary),
                losesNumber(pair, vocabulary),
                involved(pair, rules),
                !pair.before().sources().equals(pair.after().sources())));
      }
    }
    moved.sort(
        Comparator.comparing((MovedAnswer one) -> !one.isWorse())
            .thenComparing(one -> !one.losesNumber())
            .thenComparingDouble(one -> -Math.abs(one.shift()))
            .thenComparingDouble(one -> -Math.abs(one.saved())));
    return new AnswerComparison(
        vocabulary, pairs.size(), judged, moved, mean(before), mean(after), scoring.measure());
  }

  public long better() {
    return moved.stream().filter(MovedAnswer::isBetter).count();
  }

  public long worse() {
    return moved.stream().filter(MovedAnswer::isWorse).count();
  }

  /** How many answers lose a number, as by being declined. */
  public long lostNumbers() {
    return moved.stream().filter(MovedAnswer::losesNumber).count();
  }

  /** How far each moved number went, as a share of the older answer; ascending. */
  public double[] shifts() {
    return moved.stream()
        .mapToDouble(one -> Math.abs(one.shift()))
        .filter(shift -> shift > 0)
        .sorted()
        .toArray();
  }

  /** The answers that each cause has a part in, the commonest cause first. */
  public List<Map.Entry<String, List<MovedAnswer>>> byCause() {
    Map<String, List<MovedAnswer>> answers = new TreeMap<>();
    moved.forEach(
        one ->
            one.causes()
                .forEach(
                    cause -> answers.computeIfAbsent(cause, first -> new ArrayList<>()).add(one)));
    return answers.entrySet().stream()
        .sorted(Comparator.comparingInt(entry -> -entry.getValue().size()))
        .toList();
  }

  private static double error(
      Description truth, Description answer, AnswerScoring scoring, Vocabulary vocabulary) {
    if (truth.values().isEmpty()) {
      return Double.NaN;
    }
    boolean lacksNumber =
        truth.values().keySet().stream()
            .anyMatch(
                name -> Errors.isNumeric(vocabulary.attribute(name)) && answer.get(name).isEmpty());
    return lacksNumber ? Double.POSITIVE_INFINITY : scoring.error(truth, answer);
  }

  private static boolean differ(Description before, Description after) {
    return !before.values().keySet().equals(after.values().keySet())
        || before.values().keySet().stream()
            .anyMatch(
                name ->
                    !before.get(name).equals(after.get(name))
                        && !isClose(before.number(name), after.number(name)));
  }

  private static boolean isClose(double one, double other) {
    return one == other
        || Math.abs(one - other) <= ROUNDING * Math.min(Math.abs(one), Math.abs(other));
  }

  private static double shift(AnswerPair pair, Vocabulary vocabulary) {
    double furthest = Double.NaN;
    for (Attribute attribute : vocabulary.attributes(Side.SOLUTION)) {
      double before = pair.before().solution().number(attribute.name());
      double after = pair.after().solution().number(attribute.name());
      double shift = isClose(before, after) ? 0 : (after - before) / Math.abs(before);
      if (attribute.isPlainNumber()
          && (Double.isNaN(furthest) || Math.abs(shift) > Math.abs(furthest))) {
        furthest = shift;
      }
    }
    return furthest;
  }

  private static boolean losesNumber(AnswerPair pair, Vocabulary vocabulary) {
    return vocabulary.attributes(Side.SOLUTION).stream()
        .filter(Attribute::isPlainNumber)
        .map(Attribute::name)
        .anyMatch(
            name ->
                pair.before().solution().get(name).isPresent()
                    && pair.after().solution().get(name).isEmpty());
  }

  private static List<String> involved(AnswerPair pair, List<DomainDifference> rules) {
    return rules.stream()
        .filter(
            rule ->
                rule.alteration() != Alteration.ADDED
                        && pair.before().rules().contains(rule.earlierName())
                    || rule.alteration() != Alteration.REMOVED
                        && pair.after().rules().contains(rule.name()))
        .map(DomainDifference::name)
        .distinct()
        .toList();
  }

  private static double mean(DoubleSummaryStatistics errors) {
    return errors.getCount() == 0 ? Double.NaN : errors.getAverage();
  }
}
