package org.casewright.diagnosis.evaluation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.casewright.core.axioms.Partition;
import org.casewright.core.sampling.Folds;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.diagnosis.Settings;
import org.casewright.diagnosis.Strategy;
import org.casewright.diagnosis.cases.DiagnosedCases;
import org.casewright.diagnosis.reasoning.Diagnoser;
import org.casewright.runtime.Progress;

/** Runs the paper's experiments. Everything learned is learned anew without the tested cases. */
public final class Evaluator {
  /** One diagnoser's settings, and its attempts at one set of held-out cases. */
  private record Run(Settings settings, List<Attempt> attempts) {}

  private final DiagnosedCases cases;
  private final List<Partition> partitions;
  private final List<DiagnosisOptions> variants;
  private final Progress progress;

  /**
   * @param variants one row of the table each; with several, the row without knowledge is added
   */
  public Evaluator(
      DiagnosedCases cases,
      List<Partition> partitions,
      List<DiagnosisOptions> variants,
      Progress progress) {
    this.cases = cases;
    this.partitions = partitions;
    this.variants = variants;
    this.progress = progress;
  }

  public StrategyComparison crossValidate(int folds) {
    List<Folds.Fold> split = Folds.of(cases.size(), folds);
    progress.begin("Cross-validating", split.size());
    List<List<Run>> runs =
        split.parallelStream()
            .map(
                fold -> {
                  List<Run> ofFold =
                      run(
                          cases.select(fold.training()),
                          cases.select(fold.test()),
                          progress.silent());
                  progress.advance(1);
                  return ofFold;
                })
            .toList();
    return summarise(cases, split.size(), runs);
  }

  public StrategyComparison test(DiagnosedCases heldOut) {
    return summarise(heldOut, 0, List.of(run(cases, heldOut, progress)));
  }

  private List<Run> run(DiagnosedCases training, DiagnosedCases test, Progress stages) {
    List<Diagnoser> diagnosers = Diagnoser.learnAll(training, partitions, variants, stages);
    stages.begin("Diagnosing the test cases", (long) test.size() * diagnosers.size());
    return diagnosers.stream()
        .map(
            diagnoser ->
                new Run(
                    diagnoser.settings(),
                    attempts(test, row -> diagnoser.verdict(test.cases().problem(row)), stages)))
        .toList();
  }

  private List<Attempt> attempts(
      DiagnosedCases test, IntFunction<Diagnoser.Prediction> verdicts, Progress stage) {
    return IntStream.range(0, test.size())
        .parallel()
        .mapToObj(
            row -> {
              stage.checkCancelled();
              stage.advance(1);
              return Attempt.of(
                  test.names(test.diagnosisSet(row)), verdicts.apply(row), cases.taxonomy());
            })
        .toList();
  }

  private StrategyComparison summarise(DiagnosedCases tested, int folds, List<List<Run>> runs) {
    Baselines baselines = new Baselines(cases);
    List<StrategyScore> scores = new ArrayList<>();
    progress.begin("Comparing with single cases", 0);
    if (variants.size() > 1) {
      double threshold = variants.get(0).threshold().orElse(0.0);
      scores.add(
          new StrategyScore(
              Baselines.NO_KNOWLEDGE,
              threshold,
              Map.of(),
              attempts(
                  tested,
                  row ->
                      baselines.nearest(
                          tested.cases().problem(row), folds > 0 ? row : -1, threshold),
                  progress.silent())));
    }
    for (int variant = 0; variant < variants.size(); variant++) {
      int position = variant;
      scores.add(
          score(variants.get(variant), runs.stream().map(fold -> fold.get(position)).toList()));
    }
    double[] ceilings =
        IntStream.range(0, tested.size())
            .parallel()
            .mapToDouble(
                row -> {
                  progress.checkCancelled();
                  return baselines.perfectRetrieval(
                      tested.names(tested.diagnosisSet(row)), folds > 0 ? row : -1);
                })
            .toArray();
    return new StrategyComparison(
        tested.size(), folds, scores, Arrays.stream(ceilings).average().orElse(Double.NaN));
  }

  private static StrategyScore score(DiagnosisOptions variant, List<Run> runs) {
    Map<Strategy, Integer> used = new TreeMap<>();
    runs.forEach(run -> used.merge(run.settings().strategy(), 1, Integer::sum));
    return new StrategyScore(
        variant.strategy().word(),
        runs.stream().mapToDouble(run -> run.settings().threshold()).average().orElseThrow(),
        used,
        runs.stream().flatMap(run -> run.attempts().stream()).toList());
  }
}
