package org.casewright.checking.audit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.checking.gain.Errors;
import org.casewright.diagnosis.estimators.FeatureVectors;
import org.casewright.diagnosis.estimators.ForestLearner;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.diagnosis.cases.Implications;
import org.casewright.runtime.diagnosis.cases.Part;
import org.casewright.runtime.diagnosis.cases.Subquery;
import org.casewright.runtime.diagnosis.estimators.EncodedQuery;
import org.casewright.runtime.diagnosis.estimators.Forest;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/**
 * What randomised trees that have not seen a case make of one attribute of its solution. They are
 * quick enough to ask about every case, and do not depend on well-chosen weights.
 */
final class TreeOpinions {
  /** With more, most have too few cases to speak for them. */
  private static final int MOST_SYMBOLS = 500;

  private static final int LEAST_HOLDERS = 3;
  private static final int STEPS_OF_A_NUMBER = 12;

  /** Of a large base each tree has seen little, so fewer trees still leave enough for each case. */
  private static final int MOST_QUESTIONS = 2_400_000;

  private static final int FEWEST_TREES = 16;

  /** Keeps the ratio of two small chances from counting as much as that of large ones. */
  private static final double SOFTENING = 0.05;

  /**
   * @param doubt from -1 to 1; above 0 if the trees prefer another value
   * @param preferred the best other symbol, or the set that they prefer; none for a number
   */
  record TreeOpinion(int row, double doubt, Optional<Value> preferred) {}

  private final CaseBase cases;
  private final Attribute attribute;

  /** The symbols, the members of sets, or for a number the steps that a value may exceed. */
  private final List<Value> labels;

  private final DiagnosedCases labelled;

  private TreeOpinions(CaseBase cases, Attribute attribute, List<Value> labels) {
    this.cases = cases;
    this.attribute = attribute;
    this.labels = labels;
    Column column = cases.column(attribute.name());
    int[] rows = IntStream.range(0, cases.size()).toArray();
    labelled =
        new DiagnosedCases(
            cases,
            rows,
            labels.stream().map(attribute::show).toList(),
            Arrays.stream(rows)
                .mapToObj(row -> labelsOf(column.value(row).orElseThrow()))
                .toArray(int[][]::new),
            Implications.NONE);
  }

  /**
   * @param cases each with a value for the attribute
   */
  static List<TreeOpinion> on(CaseBase cases, Attribute attribute, Progress progress) {
    List<Value> labels = labels(cases.column(attribute.name()), attribute);
    return labels.isEmpty() || labels.size() > MOST_SYMBOLS
        ? List.of()
        : new TreeOpinions(cases, attribute, labels).ask(progress);
  }

  private static List<Value> labels(Column column, Attribute attribute) {
    if (Errors.isNumeric(attribute)) {
      double[] sorted = Arrays.stream(((NumberColumn) column).points()).sorted().toArray();
      return IntStream.range(0, STEPS_OF_A_NUMBER)
          .<Value>mapToObj(step -> Range.above(sorted[step * sorted.length / STEPS_OF_A_NUMBER]))
          .distinct()
          .toList();
    }
    return IntStream.range(0, column.size())
        .mapToObj(row -> column.value(row).orElseThrow())
        .flatMap(
            value ->
                attribute.kind() == Kind.SET
                    ? ((Symbols) value).names().stream().<Value>map(Symbols::of)
                    : Stream.of(value))
        .distinct()
        .toList();
  }

  private int[] labelsOf(Value value) {
    IntPredicate holds;
    if (Errors.isNumeric(attribute)) {
      holds = at -> ((Range) labels.get(at)).contains(((Range) value).middle());
    } else if (attribute.kind() == Kind.SET) {
      holds = at -> ((Symbols) value).names().containsAll(((Symbols) labels.get(at)).names());
    } else {
      return new int[] {labels.indexOf(value)};
    }
    return IntStream.range(0, labels.size()).filter(holds).toArray();
  }

  private List<TreeOpinion> ask(Progress progress) {
    Part part = Part.whole(labelled);
    FeatureVectors features = new FeatureVectors(part);
    Forest forest =
        ForestLearner.learn(
            features,
            Math.min(ForestLearner.TREES, Math.max(FEWEST_TREES, MOST_QUESTIONS / cases.size())),
            progress);
    progress.begin("Judging each " + attribute.name(), part.rows().length);
    return Arrays.stream(part.rows())
        .parallel()
        .mapToObj(
            row -> {
              progress.checkCancelled();
              progress.advance(1);
              Subquery query = new Subquery(part, cases.problem(row), row, false);
              return opinion(row, forest.chances(new EncodedQuery(query, features.space())));
            })
        .toList();
  }

  private TreeOpinion opinion(int row, double[] chances) {
    if (Errors.isNumeric(attribute)) {
      double steps = Arrays.stream(chances).sum() - labelled.diagnoses(row).length;
      return new TreeOpinion(row, Math.abs(steps) / chances.length, Optional.empty());
    }
    return attribute.kind() == Kind.SET ? onSet(row, chances) : onSymbol(row, chances);
  }

  private TreeOpinion onSymbol(int row, double[] chances) {
    int own = labelled.diagnoses(row)[0];
    int best = (own + 1) % chances.length;
    for (int label = 0; label < chances.length; label++) {
      best = label != own && chances[label] > chances[best] ? label : best;
    }
    double doubt =
        labelled.count(own) < LEAST_HOLDERS || best == own
            ? -1
            : (chances[best] - chances[own]) / (chances[best] + chances[own] + SOFTENING);
    return new TreeOpinion(row, doubt, Optional.of(labels.get(best)));
  }

  private TreeOpinion onSet(int row, double[] chances) {
    List<String> members = new ArrayList<>();
    double doubt = -1;
    for (int label = 0; label < chances.length; label++) {
      boolean has = labelled.has(row, label);
      double lead =
          labelled.count(label) < LEAST_HOLDERS ? -1 : (has ? -1 : 1) * (2 * chances[label] - 1);
      doubt = Math.max(doubt, lead);
      if (has != lead > 0) {
        members.addAll(((Symbols) labels.get(label)).names());
      }
    }
    return new TreeOpinion(row, doubt, Optional.of(new Symbols(members)));
  }
}
