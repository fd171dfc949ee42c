package org.casewright.core.properties;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.casewright.core.pairs.EqualCases;
import org.casewright.core.sampling.Sample;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.similarity.Neighbour;
import org.casewright.runtime.similarity.Neighbours;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.runtime.words.TextMeasure;

/**
 * Weighs each text that has no weight against the other attributes. A column of sentences may be
 * all that matters, or idle remarks, and only the solutions can tell which.
 */
public final class TextWeights {
  private static final int MOST_CASES = 1000;
  private static final int MOST_TARGETS = 200;
  private static final int NEAREST = 3;
  private static final List<Double> OTHER_WEIGHTS = List.of(25.0, 1.0, 0.2);

  /** By so many standard errors a weight must do better to replace another. */
  private static final double CLEARLY = 2;

  private final CaseBase cases;
  private final List<Measure> solutions;
  private final List<TrialTarget> targets = new ArrayList<>();

  /**
   * @param byOthers each row's similarity in the other attributes, times their weight
   * @param sources the rows with another problem
   */
  private record TrialTarget(int row, int[] sources, double[] byOthers, double[] byText) {}

  private TextWeights(CaseBase cases, Attribute text) {
    this.cases = cases;
    solutions =
        cases.vocabulary().attributes(Side.SOLUTION).stream()
            .map(attribute -> new Measure(attribute, cases))
            .toList();
    SymbolColumn column = (SymbolColumn) cases.column(text.name());
    TextMeasure measure = TextMeasure.of(text, column).orElseThrow();
    Neighbours others = new Neighbours(cases);
    int[] problems = EqualCases.inProblem(cases).groupOf();
    for (int row : Sample.of(rows().filter(column::isKnown).toArray(), MOST_TARGETS)) {
      double[] byCode = measure.toEach(column.dictionary().get(column.codes()[row]));
      targets.add(
          new TrialTarget(
              row,
              rows().filter(other -> problems[other] != problems[row]).toArray(),
              weighted(others, cases.problem(row)),
              Arrays.stream(column.codes())
                  .mapToDouble(code -> code == SymbolColumn.UNKNOWN ? 0 : byCode[code])
                  .toArray()));
    }
  }

  /** The vocabulary, with a learned weight for each text that another suits better than its own. */
  public static Vocabulary choose(CaseBase all) {
    List<Attribute> problem = all.vocabulary().attributes(Side.PROBLEM);
    List<Attribute> open = problem.stream().filter(one -> isOpen(one, all)).toList();
    if (open.isEmpty() || problem.size() < 2) {
      return all.vocabulary();
    }
    CaseBase solved = all.solved();
    CaseBase sample = solved.select(Sample.of(solved.size(), MOST_CASES));
    List<Attribute> telling =
        open.stream().filter(text -> !TellingWords.of(sample, text).isEmpty()).toList();
    // Each is weighed against those before it, so that idle texts cannot hide behind each other.
    Vocabulary chosen = all.vocabulary().map(one -> open.contains(one) ? one.withWeight(0) : one);
    for (Attribute text :
        open.stream().sorted(Comparator.comparing(one -> !telling.contains(one))).toList()) {
      double weight =
          new TextWeights(sample.withVocabulary(chosen), text)
              .best(text.usualWeight(), telling.contains(text));
      Attribute weighed = weight == text.usualWeight() ? text : text.withLearnedWeight(weight);
      chosen = chosen.map(one -> one.name().equals(text.name()) ? weighed : one);
    }
    return chosen;
  }

  private static boolean isOpen(Attribute attribute, CaseBase cases) {
    return attribute.isText()
        && attribute.weight().isEmpty()
        && attribute.scoring().isAveraged()
        && TextMeasure.of(attribute, cases.column(attribute.name())).isPresent();
  }

  /** A text with telling words keeps some weight, for queries that state nothing else. */
  private double best(double usual, boolean isTelling) {
    double best = usual;
    double[] least = errors(usual);
    if (!isTelling && areClearlyLess(errors(0), least)) {
      return 0;
    }
    for (double weight : OTHER_WEIGHTS) {
      double[] errors = errors(weight);
      if (areClearlyLess(errors, least)) {
        best = weight;
        least = errors;
      }
    }
    return best;
  }

  private double[] weighted(Neighbours neighbours, Description query) {
    double weight =
        neighbours.similarity().measures().stream()
            .filter(measure -> query.get(measure.attribute().name()).isPresent())
            .mapToDouble(Measure::weight)
            .sum();
    double[] similarities = new double[cases.size()];
    for (Neighbour one : neighbours.nearest(query, cases.size())) {
      similarities[one.row()] = weight * one.similarity();
    }
    return similarities;
  }

  /** For each target, how far the solutions of its nearest cases are from its own. */
  private double[] errors(double weight) {
    return targets.stream().mapToDouble(target -> error(target, weight)).toArray();
  }

  private double error(TrialTarget target, double weight) {
    double[] scores = new double[cases.size()];
    double[] highest = new double[NEAREST];
    for (int row : target.sources()) {
      scores[row] = target.byOthers()[row] + weight * target.byText()[row];
      if (scores[row] > highest[0]) {
        highest[0] = scores[row];
        Arrays.sort(highest);
      }
    }
    return Arrays.stream(target.sources())
        .filter(row -> scores[row] >= highest[0])
        .mapToDouble(row -> difference(row, target.row()))
        .average()
        .orElse(0);
  }

  private double difference(int source, int target) {
    double sum = 0;
    for (Measure measure : solutions) {
      Optional<Value> given = cases.column(measure.attribute().name()).value(source);
      Optional<Value> wanted = cases.column(measure.attribute().name()).value(target);
      if (wanted.isPresent()) {
        sum += given.isEmpty() ? 1 : 1 - measure.between(given.get(), wanted.get(), false);
      }
    }
    return sum;
  }

  private static boolean areClearlyLess(double[] errors, double[] others) {
    double gain = 0;
    double squares = 0;
    for (int at = 0; at < errors.length; at++) {
      gain += others[at] - errors[at];
      squares += (others[at] - errors[at]) * (others[at] - errors[at]);
    }
    return gain > CLEARLY * Math.sqrt(squares);
  }

  private IntStream rows() {
    return IntStream.range(0, cases.size());
  }
}
