package org.casewright.benchmarks.diagnosis;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.diagnosis.evaluation.StrategyScore;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Opener;
import org.casewright.engine.diagnose.DiagnosisEvaluator;
import org.casewright.runtime.Progress;
import org.casewright.runtime.diagnosis.Strategy;

/**
 * Times a 10-fold evaluation of each strategy. The slowest goes first, so that it bears the JVM's
 * warm-up. Arguments: a table and its solution columns with commas between; without them, 744
 * generated cases.
 */
public final class DiagnosisEvaluationBenchmark {
  private DiagnosisEvaluationBenchmark() {}

  public static void main(String[] arguments) {
    Domain domain =
        arguments.length == 0
            ? GeneratedExaminations.of(744, 1)
            : Opener.open(
                CaseSource.of(
                    Path.of(arguments[0]),
                    arguments.length > 1 ? arguments[1].split(",") : new String[0]),
                Progress.NONE);
    for (Strategy strategy :
        List.of(
            Strategy.AUTO,
            Strategy.COMBINED,
            Strategy.COVERING,
            Strategy.PARTITION,
            Strategy.PLAIN)) {
      long start = System.nanoTime();
      StrategyScore score =
          DiagnosisEvaluator.crossValidate(
                  domain, List.of(DiagnosisOptions.DEFAULT.with(strategy)), 10, true, Progress.NONE)
              .evaluation()
              .main();
      System.out.printf(
          Locale.ROOT,
          "%-9s %5.1f s for 10 folds of %d cases, accuracy %.3f%n",
          strategy.word(),
          (System.nanoTime() - start) / 1e9,
          domain.cases().size(),
          score.accuracy());
    }
  }
}
