package org.casewright.diagnosis.preparation;

import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.casewright.diagnosis.DiagnosisCounts;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.diagnosis.estimators.CalibrationFit;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.Progress;
import org.casewright.runtime.diagnosis.CandidateRanking;
import org.casewright.runtime.diagnosis.Settings;
import org.casewright.runtime.diagnosis.Strategy;
import org.casewright.runtime.diagnosis.candidates.Overlap;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.diagnosis.estimators.Calibration;
import org.casewright.runtime.diagnosis.prepared.TunedStrategy;
import org.casewright.runtime.diagnosis.reasoning.Consultation;
import org.casewright.runtime.diagnosis.reasoning.DiagnosticModel;
import org.casewright.runtime.diagnosis.reasoning.Ensemble;
import org.casewright.runtime.diagnosis.reasoning.Procedure;
import org.casewright.runtime.diagnosis.reasoning.ScoredCandidate;
import org.casewright.runtime.similarity.Measure;

/** Chooses what the user has left open, by asking the base's own cases as queries. */
final class Tuner {
  /** By how much a simpler strategy must beat the combined one, which draws on all that it does. */
  private static final double CLEAR_LEAD = 0.02;

  /** The similarities from which reusing a whole case is tried. */
  private static final double[] REUSE_LEVELS = {1, 0.99, 0.98, 0.95, 0.9};

  /** What reusing an identical case may cost in F1, and what reusing a mere lookalike must gain. */
  private static final double REUSE_MARGIN = 0.005;

  /** A query is too unlike the cases well below the similarity that all but this share reach. */
  private static final double LEAST_SIMILAR = 0.01;

  private static final double WELL_BELOW = 0.7;

  /** Building candidates costs more than estimating chances, and needs fewer trials. */
  private static final int FEWEST_BUILT = 200;

  private static final int DIAGNOSES_TRIED = 600;

  /** An answer that is more right than wrong is sure enough. */
  private static final double SURE_ENOUGH = 0.5;

  /** Where even complete cases leave more doubt, nearly what all but this share reach must do. */
  private static final double LEAST_SURE = 0.05;

  private static final double NEARLY = 0.9;

  /** The best proposal of one trial, in brief. */
  private record Guess(BitSet diagnoses, double similarity, double expectedAccuracy) {
    static final Guess NONE = new Guess(new BitSet(), 0, 0);

    static Guess of(List<ScoredCandidate> proposals, boolean compared) {
      if (proposals.isEmpty()) {
        return NONE;
      }
      ScoredCandidate best = proposals.get(0);
      return new Guess(
          best.candidate.diagnoses(), compared ? best.similarity() : 0, best.expectedAccuracy());
    }
  }

  private record Trial(BitSet truth, Guess retrieved, Guess built) {
    Guess answer(double reuseThreshold) {
      return retrieved.similarity() >= reuseThreshold ? retrieved : built;
    }
  }

  private final DiagnosticModel model;
  private final HeldOutQueries all;
  private final HeldOutQueries fewer;

  private final Map<Strategy, TunedStrategy.EstimatorWeights> weights = new HashMap<>();
  private final Map<Strategy, TunedStrategy.EstimatorWeights> partialWeights = new HashMap<>();
  private final HeldOutQueries partial;

  Tuner(DiagnosticModel model, Progress progress) {
    this.model = model;
    all = HeldOutQueries.complete(model, progress);
    partial = HeldOutQueries.partial(model, progress);
    // Where diagnoses are rare, more trials are needed to meet as many.
    double perCase =
        IntStream.range(0, model.cases.names().size()).mapToDouble(model.cases::count).sum()
            / model.cases.size();
    fewer = all.fewer((int) Math.max(FEWEST_BUILT, DIAGNOSES_TRIED / perCase));
  }

  TunedStrategy tune(DiagnosisOptions options) {
    Map<Strategy, Double> scores = new TreeMap<>();
    Procedure procedure =
        procedureOf(
            options.strategy() == Strategy.AUTO ? choose(options, scores) : options.strategy(),
            options);
    List<Trial> trials = run(procedure, fewer, true);
    boolean asInPaper = options.strategy() != Strategy.AUTO && options.threshold().orElse(0.0) > 0;
    double reuse =
        options
            .reuseThreshold()
            .orElseGet(
                () ->
                    options.strategy() == Strategy.PLAIN
                        ? Double.POSITIVE_INFINITY
                        : asInPaper ? options.threshold().get() : reuseThreshold(trials));
    scores.putIfAbsent(procedure.strategy(), f1(trials, reuse));
    double threshold = options.threshold().orElseGet(() -> threshold(trials));
    double reuseThreshold = Math.max(reuse, threshold);
    TunedStrategy.TrialFit complete = fit(weightsOf(procedure.strategy()), trials, reuseThreshold);
    Settings settings =
        new Settings(
            procedure.strategy(),
            procedure.ranking(),
            threshold,
            reuseThreshold,
            options.threshold().isPresent() || options.isOfPaper()
                ? 0
                : leastConfidence(trials, complete),
            complete.weights().cutOff(),
            Collections.unmodifiableMap(scores));
    return new TunedStrategy(
        settings,
        options.limits(),
        complete,
        options.isOfPaper() ? Optional.empty() : Optional.of(fitPartial(procedure)));
  }

  private TunedStrategy.TrialFit fitPartial(Procedure complete) {
    Strategy strategy = complete.strategy();
    TunedStrategy.EstimatorWeights fitted =
        partialWeights.computeIfAbsent(strategy, fresh -> EnsembleFit.of(model, strategy, partial));
    Procedure procedure =
        new Procedure(
            model,
            strategy,
            complete.ranking(),
            new Ensemble(model, strategy, fitted, fitted),
            complete.limits());
    return fit(
        fitted, run(procedure, partial.fewer(FEWEST_BUILT), false), Double.POSITIVE_INFINITY);
  }

  private TunedStrategy.EstimatorWeights weightsOf(Strategy strategy) {
    return weights.computeIfAbsent(strategy, fresh -> EnsembleFit.of(model, strategy, all));
  }

  private Strategy choose(DiagnosisOptions options, Map<Strategy, Double> scores) {
    Strategy.CONCRETE.forEach(
        strategy ->
            scores.put(
                strategy,
                f1(run(procedureOf(strategy, options), fewer, false), Double.POSITIVE_INFINITY)));
    // Few trials prove little, so the lead that is asked for grows with their noise.
    double lead =
        CLEAR_LEAD
            + 0.5
                / Math.sqrt(
                    Math.max(
                        1,
                        fewer.queries().stream()
                            .mapToInt(
                                queryEstimates ->
                                    model.cases.diagnoses(queryEstimates.ownRow).length)
                            .sum()));
    return Collections.max(
        Strategy.CONCRETE,
        Comparator.comparingDouble(
            strategy ->
                all.credibility() * scores.getOrDefault(strategy, 0.0)
                    + (strategy == Strategy.COMBINED ? lead : 0)));
  }

  private Procedure procedureOf(Strategy strategy, DiagnosisOptions options) {

    CandidateRanking ranking =
        options
            .ranking()
            .orElse(options.isOfPaper() ? CandidateRanking.SIMILARITY : CandidateRanking.QUALITY);
    Ensemble ensemble = new Ensemble(model, strategy, weightsOf(strategy), weightsOf(strategy));
    return new Procedure(model, strategy, ranking, ensemble, options.limits());
  }

  private List<Trial> run(Procedure procedure, HeldOutQueries queries, boolean compared) {
    return queries.map(
        "Trying the " + procedure.strategy().word() + " strategy",
        queryEstimates -> {
          Consultation consultation = procedure.consult(queryEstimates);
          Guess retrieved =
              compared ? Guess.of(procedure.retrieve(consultation), true) : Guess.NONE;
          BitSet truth = model.cases.diagnosisSet(queryEstimates.ownRow);
          return new Trial(
              // An answer says nothing of the partitions that a partial query leaves out.
              queries.arePartial() ? BitSets.and(truth, consultation.considered()) : truth,
              retrieved,
              Guess.of(procedure.build(consultation), compared));
        });
  }

  private double reuseThreshold(List<Trial> trials) {
    if (all.credibility() == 0) {
      return 1;
    }
    double best = Double.POSITIVE_INFINITY;
    for (double level : REUSE_LEVELS) {
      if (f1(trials, level) >= f1(trials, best) + (level == 1 ? -REUSE_MARGIN : REUSE_MARGIN)) {
        best = level;
      }
    }
    return best;
  }

  private static double threshold(List<Trial> trials) {
    double low = quantile(trials, Guess::similarity, LEAST_SIMILAR);
    // A candidate that shares no attribute with the query already scores ONE_SIDED.
    return Math.max(2 * Measure.ONE_SIDED, Math.floor(100 * WELL_BELOW * low) / 100);
  }

  private static double leastConfidence(List<Trial> trials, TunedStrategy.TrialFit fit) {
    double low = quantile(trials, built -> fit.confidenceOf(built.expectedAccuracy()), LEAST_SURE);
    return Math.min(SURE_ENOUGH, Math.floor(100 * NEARLY * low) / 100);
  }

  /** The figure that all but a share of the built candidates reach; 0 if none was built. */
  private static double quantile(List<Trial> trials, ToDoubleFunction<Guess> figure, double share) {
    double[] sorted =
        trials.stream()
            .map(Trial::built)
            .filter(built -> built != Guess.NONE)
            .mapToDouble(figure)
            .sorted()
            .toArray();
    return sorted.length == 0 ? 0 : sorted[(int) (share * sorted.length)];
  }

  private TunedStrategy.TrialFit fit(
      TunedStrategy.EstimatorWeights estimators, List<Trial> trials, double reuse) {
    DiagnosedCases cases = model.cases;
    List<Trial> answered =
        trials.stream().filter(trial -> trial.answer(reuse) != Guess.NONE).toList();
    // One success and one failure are assumed beforehand, so that few trials promise no certainty.
    double doubt = 1.0 / (answered.size() + 2);
    Calibration fitted =
        CalibrationFit.of(
            answered.stream()
                .mapToDouble(trial -> trial.answer(reuse).expectedAccuracy())
                .toArray(),
            answered.stream()
                .mapToDouble(
                    trial ->
                        Overlap.accuracy(
                            cases.names(trial.answer(reuse).diagnoses()),
                            cases.names(trial.truth()),
                            cases.taxonomy()))
                .map(accuracy -> doubt + (1 - 2 * doubt) * accuracy)
                .toArray(),
            answered.stream().mapToDouble(trial -> 1).toArray());
    return new TunedStrategy.TrialFit(estimators, fitted, 1 - doubt);
  }

  private static double f1(List<Trial> trials, double reuse) {
    DiagnosisCounts tally = DiagnosisCounts.NONE;
    for (Trial trial : trials) {
      BitSet named = trial.answer(reuse).diagnoses();
      tally =
          tally.plus(
              new DiagnosisCounts(
                  BitSets.and(named, trial.truth()).cardinality(),
                  named.cardinality(),
                  trial.truth().cardinality()));
    }
    return tally.f1();
  }
}
