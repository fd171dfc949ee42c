package org.casewright.diagnosis.evaluation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.casewright.core.pairs.EqualCases;
import org.casewright.core.sampling.Folds;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.diagnosis.preparation.Preparation;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.Progress;
import org.casewright.runtime.diagnosis.Settings;
import org.casewright.runtime.diagnosis.Strategy;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.diagnosis.reasoning.Diagnoser;
import org.casewright.runtime.vocabulary.Partition;

/** Runs the paper's experiments. Everything learned is learned anew without the tested cases. */
public final class Evaluator {
  /**
   * Of a larger base, no more folds are tested than hold so many cases, unless all are asked for.
   */
  private static final int ENOUGH_TESTS = 3000;

  /** The steps by which progress is told within a fold. */
  private static final int STEPS = 100;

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

  /**
   * Cases with the same problem share a fold, so there must be two problems.
   *
   * @param everyFold whether all folds are tested, however many cases they hold
   */
  public StrategyComparison crossValidate(int folds, boolean everyFold) {
    List<Folds.Fold> split = Folds.ofGroups(EqualCases.inProblem(cases.cases()).groupOf(), folds);
    List<Folds.Fold> tested = new ArrayList<>();
    BitSet rows = new BitSet();
    for (Folds.Fold fold : split) {
      if (everyFold || rows.cardinality() < ENOUGH_TESTS) {
        tested.add(fold);
        rows.or(BitSets.of(fold.test()));
      }
    }
    progress.begin("Cross-validating", (long) STEPS * tested.size());
    List<List<Run>> runs =
        tested.parallelStream()
            .map(
                fold -> {
                  FoldProgress within = new FoldProgress(progress, STEPS);
                  List<Run> ofFold =
                      run(cases.select(fold.training()), cases.select(fold.test()), within);
                  within.finish();
                  return ofFold;
                })
            .toList();
    int[] ownRows = rows.stream().toArray();
    return summarise(cases.select(ownRows), row -> ownRows[row], split.size(), runs);
  }

  public StrategyComparison test(DiagnosedCases heldOut) {
    return summarise(heldOut, row -> -1, 0, List.of(run(cases, heldOut, progress)));
  }

  private List<Run> run(DiagnosedCases training, DiagnosedCases test, Progress stages) {
    Preparation preparation = new Preparation(training, partitions, variants, stages);
    List<Diagnoser> diagnosers = variants.stream().map(preparation::diagnoser).toList();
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
                  test.cases().id(row),
                  test.names(test.diagnosisSet(row)),
                  verdicts.apply(row),
                  cases.taxonomy());
            })
        .toList();
  }

  /**
   * @param ownRow of each tested case, its row among the cases, or -1
   */
  private StrategyComparison summarise(
      DiagnosedCases tested, IntUnaryOperator ownRow, int folds, List<List<Run>> runs) {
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
                          tested.cases().problem(row), ownRow.applyAsInt(row), threshold),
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
                      tested.names(tested.diagnosisSet(row)), ownRow.applyAsInt(row));
                })
            .toArray();
    return new StrategyComparison(
        tested.size(),
        folds,
        folds == 0 ? 0 : runs.size(),
        scores,
        Arrays.stream(ceilings).average().orElse(Double.NaN));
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
