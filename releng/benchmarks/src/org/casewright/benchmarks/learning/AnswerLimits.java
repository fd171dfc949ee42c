package org.casewright.benchmarks.learning;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.checking.gain.Calibrator;
import org.casewright.core.axioms.StructuralEntailment;
import org.casewright.core.sampling.Folds;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.domain.open.Opener;
import org.casewright.domain.solve.Solving;
import org.casewright.engine.learn.LearnOptions;
import org.casewright.engine.learn.Learning;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.limits.IntervalModel;
import org.casewright.runtime.limits.QualifiedAnswer;
import org.casewright.runtime.limits.Qualifier;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;

/**
 * Holds out each quarter of the public tables in turn, and answers it from the rest, with and
 * without learned rules. It counts the truths that the intervals hold, compares the chances with
 * the share of right answers, and counts wild answers to queries that mix seen values at random.
 */
public final class AnswerLimits {
  private static final List<String> TABLES =
      List.of(
          "abalone.arff",
          "auto-mpg.arff",
          "bodyfat.arff",
          "cal-housing.arff",
          "cpu-small.arff",
          "fishcatch.arff",
          "machine-cpu.arff",
          "servo.arff",
          "stock.arff",
          "winequality-red.csv",
          "breast-cancer.arff",
          "car.arff",
          "credit-a.arff",
          "glass.arff",
          "heart-c.arff",
          "primary-tumor.arff",
          "soybean.arff",
          "vehicle.arff");

  /** The chances with which a partial query keeps each value of a case. */
  private static final double[] KEPT = {0.2, 0.5, 0.8};

  private static final int FOLDS = 4;
  private static final int ENOUGH_HELD_OUT = 1000;
  private static final int MIXED_QUERIES = 1000;

  /** The answers to one table under one kind of knowledge. */
  private static final class LimitCounts {
    private int asked;
    private int declined;
    private int right;
    private double promised;
    private final int[] partialAsked = new int[KEPT.length];
    private final int[] partialRight = new int[KEPT.length];
    private final double[] partialPromised = new double[KEPT.length];
    private int mixed;
    private int wild;
    private int bounded;

    String describe() {
      double answered = asked - declined;
      return String.format(
              Locale.ROOT,
              "%5.1f%% of %4.1f%% promised, %d of %d declined; mixed: %d wild, %d bounded of %d",
              100 * right / answered,
              100 * promised / answered,
              declined,
              asked,
              wild,
              bounded,
              mixed)
          + IntStream.range(0, KEPT.length)
              .mapToObj(
                  at ->
                      String.format(
                          Locale.ROOT,
                          "; keeping %.1f: %.1f%% of %.1f%%",
                          KEPT[at],
                          100.0 * partialRight[at] / partialAsked[at],
                          100 * partialPromised[at] / partialAsked[at]))
              .collect(Collectors.joining());
    }
  }

  private AnswerLimits() {}

  /** The arguments name the tables, if not all are meant. */
  public static void main(String[] arguments) {
    String data = System.getenv("CASEWRIGHT_DATA");
    if (data == null) {
      System.out.println("Skipped: CASEWRIGHT_DATA does not name the folder of the public data.");
      return;
    }
    Path folder = Path.of(data, "tables");
    for (String table : arguments.length == 0 ? TABLES : List.of(arguments)) {
      Domain whole = open(folder.resolve(table));
      LimitCounts plain = new LimitCounts();
      LimitCounts learned = new LimitCounts();
      for (Folds.Fold fold : Folds.of(whole.cases().size(), FOLDS)) {
        if (plain.asked < ENOUGH_HELD_OUT) {
          CaseBase training = whole.cases().select(fold.training());
          CaseBase test = whole.cases().select(fold.test());
          Domain domain = with(whole, training, Knowledge.NONE);
          count(domain, test, plain);
          count(
              Learning.learn(domain, LearnOptions.DEFAULT, Progress.NONE).domain(), test, learned);
        }
      }
      System.out.printf(
          Locale.ROOT,
          "%-20s plain   %s%n%-20s learned %s%n",
          table,
          plain.describe(),
          "",
          learned.describe());
    }
  }

  /** The last column is the solution. */
  static Domain open(Path file) {
    List<Attribute> columns =
        Opener.open(CaseSource.of(file), Progress.NONE).vocabulary().attributes();
    Domain domain =
        Opener.open(CaseSource.of(file, columns.get(columns.size() - 1).name()), Progress.NONE);
    return with(domain, domain.cases().solved(), Knowledge.NONE);
  }

  private static Domain with(Domain domain, CaseBase cases, Knowledge knowledge) {
    return new Domain(
        domain.name(),
        domain.source(),
        List.of(),
        cases,
        cases,
        new StructuralEntailment(cases.vocabulary()),
        knowledge,
        List.of(),
        List.of());
  }

  private static void count(Domain domain, CaseBase test, LimitCounts counts) {
    Solving solving = new Solving(domain, true);
    Qualifier qualifier =
        new Qualifier(
            solving.solver(),
            Calibrator.calibrate(solving.solver(), Progress.NONE),
            OptionalDouble.empty());
    Function<Description, QualifiedAnswer> solve =
        query -> qualifier.qualify(query, solving.solve(query, Progress.NONE));
    String name = domain.vocabulary().attributes(Side.SOLUTION).get(0).name();
    for (int row = 0; row < test.size(); row++) {
      QualifiedAnswer answer = solve.apply(test.problem(row));
      Description truth = test.solution(row);
      counts.asked++;
      if (!answer.solved()) {
        counts.declined++;
      } else {
        counts.promised += promised(answer, name);
        counts.right += isRight(answer, truth, name) ? 1 : 0;
      }
    }
    countPartial(test, solve, name, counts);
    solving
        .solver()
        .bounds()
        .ranges()
        .of(name)
        .ifPresent(seen -> countMixed(domain.cases(), solve, name, seen, counts));
  }

  private static void countPartial(
      CaseBase test,
      Function<Description, QualifiedAnswer> solve,
      String name,
      LimitCounts counts) {
    Random random = new Random(counts.asked);
    for (int row = 0; row < Math.min(test.size(), ENOUGH_HELD_OUT); row++) {
      for (int at = 0; at < KEPT.length; at++) {
        double kept = KEPT[at];
        Map<String, Value> values = new LinkedHashMap<>(test.problem(row).values());
        values.keySet().removeIf(attribute -> random.nextDouble() >= kept);
        QualifiedAnswer answer = solve.apply(new Description(values));
        if (answer.solved()) {
          counts.partialAsked[at]++;
          counts.partialPromised[at] += promised(answer, name);
          counts.partialRight[at] += isRight(answer, test.solution(row), name) ? 1 : 0;
        }
      }
    }
  }

  private static double promised(QualifiedAnswer answer, String name) {
    return answer.intervals().containsKey(name)
        ? IntervalModel.COVERAGE
        : answer.chances().getOrDefault(name, Double.NaN);
  }

  private static boolean isRight(QualifiedAnswer answer, Description truth, String name) {
    return answer.intervals().containsKey(name)
        ? answer.intervals().getOrDefault(name, Range.ALL).contains(truth.number(name))
        : answer.solution().equals(truth);
  }

  private static void countMixed(
      CaseBase cases,
      Function<Description, QualifiedAnswer> solve,
      String name,
      Range seen,
      LimitCounts counts) {
    Random random = new Random(counts.asked);
    for (int number = 0; number < MIXED_QUERIES; number++) {
      Map<String, Value> values = new LinkedHashMap<>();
      for (Attribute attribute : cases.vocabulary().attributes(Side.PROBLEM)) {
        cases
            .column(attribute.name())
            .value(random.nextInt(cases.size()))
            .ifPresent(value -> values.put(attribute.name(), value));
      }
      QualifiedAnswer answer = solve.apply(new Description(values));
      double value = answer.solution().number(name);
      counts.mixed++;
      counts.bounded += answer.bounded().size();
      // A query that is declined counts too, since each of its values has been seen.
      counts.wild += value >= seen.low() / 2 && value <= 1.5 * seen.high() ? 0 : 1;
    }
  }
}
