package org.casewright.diagnosis.reasoning;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.casewright.diagnosis.Strategy;
import org.casewright.diagnosis.candidates.Chances;
import org.casewright.diagnosis.cases.DiagnosedCases;
import org.casewright.diagnosis.cases.Part;
import org.casewright.diagnosis.estimators.Calibration;
import org.casewright.diagnosis.estimators.Outcomes;
import org.casewright.diagnosis.estimators.StackingWeights;

/**
 * A stacked ensemble: the estimators of one strategy, weighted by how they did on held-out queries.
 */
final class Ensemble {
  /**
   * Learned partitions have seen the trials, which flatters their estimators by about this share.
   */
  private static final double PENALTY = 0.03;

  /**
   * How firmly shares stay near their prior, in squared errors; see {@link StackingWeights#shares}.
   */
  private static final double PULL = 10;

  /** One area's estimators; their shares add up to 1. */
  record Stack(Part area, List<PreparedKnowledge.BaseEstimator> members, double[] shares) {}

  final List<Stack> stacks;
  final double cutOff;
  private final int diagnoses;
  private final Calibration calibration;

  Ensemble(PreparedKnowledge knowledge, Strategy strategy, HeldOutQueries trials) {
    DiagnosedCases cases = knowledge.cases;
    diagnoses = cases.names().size();
    List<Part> areas = knowledge.areas(strategy);
    List<List<PreparedKnowledge.BaseEstimator>> members =
        areas.stream().map(area -> knowledge.members(strategy, area)).toList();
    trials.map(
        "Trying the cases as queries",
        queryEstimates -> {
          IntStream.range(0, areas.size())
              .filter(area -> queryEstimates.in(areas.get(area)).isExamined())
              .forEach(area -> members.get(area).forEach(queryEstimates::estimates));
          return queryEstimates;
        });
    stacks = weigh(areas, members, trials, knowledge);
    Outcomes outcomes = new Outcomes();
    for (QueryEstimates queryEstimates : trials.queries()) {
      double[] scores = scores(queryEstimates);
      BitSet truth = cases.diagnosisSet(queryEstimates.ownRow);
      for (int diagnosis = 0; diagnosis < diagnoses; diagnosis++) {
        if (isTestable(diagnosis, cases)) {
          outcomes.observe(scores[diagnosis], truth.get(diagnosis));
        }
      }
    }
    calibration = outcomes.calibration();
    cutOff = outcomes.cutOff(calibration);
  }

  /** The stacks of the areas in which the query has findings enough. */
  List<Stack> examined(QueryEstimates queryEstimates) {
    return stacks.stream().filter(stack -> queryEstimates.in(stack.area()).isExamined()).toList();
  }

  Chances chances(QueryEstimates queryEstimates) {
    return new Chances(
        Arrays.stream(scores(queryEstimates))
            .map(score -> Double.isNaN(score) ? 0 : calibration.apply(score))
            .toArray(),
        cutOff);
  }

  /** The mean over the examined areas that hold the diagnosis; NaN if there is none. */
  private double[] scores(QueryEstimates queryEstimates) {
    double[] sums = new double[diagnoses];
    int[] areas = new int[diagnoses];
    for (Stack stack : examined(queryEstimates)) {
      int[] own = stack.area().diagnoses();
      for (int member = 0; member < stack.members().size(); member++) {
        if (stack.shares()[member] > 0) {
          Part part = stack.members().get(member).part();
          double[] estimates = queryEstimates.estimates(stack.members().get(member));
          for (int diagnosis : own) {
            sums[diagnosis] += stack.shares()[member] * estimates[part.localOf(diagnosis)];
          }
        }
      }
      for (int diagnosis : own) {
        areas[diagnosis]++;
      }
    }
    Arrays.setAll(sums, diagnosis -> sums[diagnosis] / areas[diagnosis]);
    return sums;
  }

  /** Shares are fitted for all areas together, then for each as far as its own trials go. */
  private static List<Stack> weigh(
      List<Part> areas,
      List<List<PreparedKnowledge.BaseEstimator>> members,
      HeldOutQueries trials,
      PreparedKnowledge knowledge) {
    DiagnosedCases cases = knowledge.cases;
    List<StackingWeights> stackings =
        IntStream.range(0, areas.size())
            .parallel()
            .mapToObj(area -> errorsOf(areas.get(area), members.get(area), trials, cases))
            .toList();
    StackingWeights overall = new StackingWeights(members.get(0).size());
    stackings.forEach(overall::add);
    double[] penalties =
        members.get(0).stream()
            .mapToDouble(member -> member.part() == knowledge.whole ? 0 : PENALTY)
            .toArray();
    double[] even = new double[penalties.length];
    Arrays.fill(even, 1.0 / even.length);
    double[] usual = overall.shares(even, PULL, penalties);
    return IntStream.range(0, areas.size())
        .mapToObj(
            area ->
                new Stack(
                    areas.get(area),
                    members.get(area),
                    stackings.get(area).shares(usual, PULL, penalties)))
        .toList();
  }

  private static StackingWeights errorsOf(
      Part area,
      List<PreparedKnowledge.BaseEstimator> members,
      HeldOutQueries trials,
      DiagnosedCases cases) {
    StackingWeights blend = new StackingWeights(members.size());
    double[] estimates = new double[members.size()];
    int[] testable =
        Arrays.stream(area.diagnoses()).filter(diagnosis -> isTestable(diagnosis, cases)).toArray();
    for (QueryEstimates queryEstimates : trials.queries()) {
      if (members.size() > 1 && queryEstimates.in(area).isExamined()) {
        BitSet truth = cases.diagnosisSet(queryEstimates.ownRow);
        for (int diagnosis : testable) {
          Arrays.setAll(
              estimates, member -> queryEstimates.estimate(members.get(member), diagnosis));
          blend.observe(estimates, truth.get(diagnosis));
        }
      }
    }
    return blend;
  }

  /**
   * Without its only case a diagnosis is unknown, so trials would show every estimator to be wrong.
   */
  private static boolean isTestable(int diagnosis, DiagnosedCases cases) {
    return cases.count(diagnosis) > 1;
  }
}
