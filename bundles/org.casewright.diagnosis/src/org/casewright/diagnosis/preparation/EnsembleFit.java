package org.casewright.diagnosis.preparation;

import java.util.Arrays;
import java.util.List;
import org.casewright.diagnosis.estimators.Outcomes;
import org.casewright.diagnosis.estimators.StackingWeights;
import org.casewright.runtime.diagnosis.Strategy;
import org.casewright.runtime.diagnosis.cases.Part;
import org.casewright.runtime.diagnosis.estimators.Calibration;
import org.casewright.runtime.diagnosis.prepared.TunedStrategy;
import org.casewright.runtime.diagnosis.reasoning.BaseEstimator;
import org.casewright.runtime.diagnosis.reasoning.DiagnosticModel;
import org.casewright.runtime.diagnosis.reasoning.Ensemble;
import org.casewright.runtime.diagnosis.reasoning.QueryEstimates;

/** Weighs a strategy's estimators by their errors in the trials, and calibrates their mean. */
final class EnsembleFit {
  /**
   * Learned partitions have seen the trials, which flatters their estimators by about this share.
   */
  private static final double PENALTY = 0.03;

  /**
   * How firmly shares stay near their prior, in squared errors; see {@link StackingWeights#shares}.
   */
  private static final double PULL = 10;

  /** Scores that no trials bear out count for half their log-odds. */
  private static final double CAUTIOUS_SLOPE = 0.5;

  private final DiagnosticModel model;
  private final Strategy strategy;
  private final HeldOutQueries trials;

  private EnsembleFit(DiagnosticModel model, Strategy strategy, HeldOutQueries trials) {
    this.model = model;
    this.strategy = strategy;
    this.trials = trials;
  }

  static TunedStrategy.EstimatorWeights of(
      DiagnosticModel model, Strategy strategy, HeldOutQueries trials) {
    return new EnsembleFit(model, strategy, trials).fit();
  }

  private TunedStrategy.EstimatorWeights fit() {
    trials.map(
        "Trying the cases as queries",
        query -> {
          model.areas(strategy).stream()
              .filter(area -> query.in(area).isExamined())
              .forEach(area -> model.members(strategy, area).forEach(query::estimates));
          return query;
        });
    TunedStrategy.EstimatorWeights uncalibrated =
        new TunedStrategy.EstimatorWeights(shares(), Calibration.NONE, 0);
    Ensemble ensemble = new Ensemble(model, strategy, uncalibrated, uncalibrated);
    Outcomes outcomes = new Outcomes();
    for (QueryEstimates query : trials.queries()) {
      double[] scores = ensemble.scores(query);
      for (int diagnosis = 0; diagnosis < scores.length; diagnosis++) {
        if (isTestable(diagnosis) && !(trials.arePartial() && Double.isNaN(scores[diagnosis]))) {
          outcomes.observe(scores[diagnosis], model.cases.has(query.ownRow, diagnosis));
        }
      }
    }
    Calibration fitted = outcomes.calibration();
    return new TunedStrategy.EstimatorWeights(
        uncalibrated.shares(),
        new Calibration(credited(CAUTIOUS_SLOPE, fitted.slope()), credited(0, fitted.shift())),
        credited(0.5, outcomes.cutOff(fitted)));
  }

  private double credited(double untried, double fitted) {
    return fitted + (1 - trials.credibility()) * (untried - fitted);
  }

  /** Shares are fitted for all areas together, then for each as far as its own trials go. */
  private List<double[]> shares() {
    List<Part> areas = model.areas(strategy);
    List<StackingWeights> stackings = areas.parallelStream().map(this::errorsOf).toList();
    double[] penalties =
        model.members(strategy, areas.get(0)).stream()
            .mapToDouble(member -> member.part() == model.whole ? 0 : PENALTY)
            .toArray();
    StackingWeights overall = new StackingWeights(penalties.length);
    stackings.forEach(overall::add);
    double[] even = new double[penalties.length];
    Arrays.fill(even, 1.0 / even.length);
    double[] usual = overall.shares(even, PULL, penalties);
    return stackings.stream().map(stacking -> stacking.shares(usual, PULL, penalties)).toList();
  }

  private StackingWeights errorsOf(Part area) {
    List<BaseEstimator> members = model.members(strategy, area);
    StackingWeights blend = new StackingWeights(members.size());
    double[] estimates = new double[members.size()];
    int[] testable = Arrays.stream(area.diagnoses()).filter(this::isTestable).toArray();
    for (QueryEstimates query : trials.queries()) {
      if (members.size() > 1 && query.in(area).isExamined()) {
        for (int diagnosis : testable) {
          Arrays.setAll(estimates, member -> query.estimate(members.get(member), diagnosis));
          blend.observe(estimates, model.cases.has(query.ownRow, diagnosis));
        }
      }
    }
    return blend;
  }

  /**
   * Without its only case a diagnosis is unknown, so trials would show every estimator to be wrong.
   */
  private boolean isTestable(int diagnosis) {
    return model.cases.count(diagnosis) > 1;
  }
}
