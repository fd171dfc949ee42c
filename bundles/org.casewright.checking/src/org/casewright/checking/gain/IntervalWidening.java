package org.casewright.checking.gain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.casewright.checking.gain.Calibrator.Observation;
import org.casewright.core.pairs.EqualCases;
import org.casewright.core.sampling.Folds;
import org.casewright.domain.Domain;
import org.casewright.domain.solve.Solving;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.solve.Solver;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * Learned weights, similarities and rules have seen the cases that calibrate the intervals, which
 * thus come out too narrow. This measures by how much: it learns and calibrates without each fold
 * of the cases, and finds the factor with which those intervals hold the folds.
 */
public final class IntervalWidening {
  private static final int FOLDS = 4;

  /** Fewer distinct problems leave a fold too little to learn from. */
  private static final int LEAST_PROBLEMS = 20;

  /** Learning flatters more cases little, and takes long to repeat on them. */
  private static final int MOST_CASES = 500;

  private IntervalWidening() {}

  /**
   * The vocabulary, with a widening for each number of the solution that lacks one and can get one.
   *
   * @param learning gives what is learned from some of the cases, with just those
   */
  public static Vocabulary measured(
      Vocabulary learned, CaseBase cases, Function<CaseBase, Domain> learning, Progress progress) {
    List<Attribute> wanted =
        learned.attributes(Side.SOLUTION).stream()
            .filter(one -> Errors.isNumeric(one) && one.widening().isEmpty())
            .toList();
    if (wanted.isEmpty() || EqualCases.throughout(cases).size() > MOST_CASES) {
      return learned;
    }
    EqualCases problems = EqualCases.inProblem(cases);
    if (problems.size() < LEAST_PROBLEMS) {
      return learned;
    }
    progress.begin("Learning again on folds, for the intervals", FOLDS);
    Map<String, List<Double>> misses = new HashMap<>();
    Folds.ofGroups(problems.groupOf(), FOLDS).parallelStream()
        .map(
            fold -> {
              Domain domain = learning.apply(cases.select(fold.training()));
              Map<String, List<Double>> own =
                  misses(domain, cases.select(fold.test()), progress.silent());
              progress.advance(1);
              return own;
            })
        .toList()
        .forEach(
            own ->
                own.forEach(
                    (name, some) ->
                        misses.computeIfAbsent(name, fresh -> new ArrayList<>()).addAll(some)));
    return learned.map(
        one ->
            wanted.contains(one) ? widened(one, misses.getOrDefault(one.name(), List.of())) : one);
  }

  private static Attribute widened(Attribute attribute, List<Double> misses) {
    if (misses.size() < LEAST_PROBLEMS) {
      return attribute;
    }
    double factor =
        IntervalFit.conformalBound(misses.stream().mapToDouble(Double::doubleValue).toArray());
    // Flattery falls in proportion as cases are added, and each learning had only a part of them.
    double forAll = Math.pow(factor, (FOLDS - 1.0) / FOLDS);
    return Double.isFinite(forAll)
        ? attribute.withWidening(Math.max(1, Numbers.round(forAll, 3)))
        : attribute;
  }

  /** By attribute, each fresh case's error in half widths of its unwidened interval. */
  private static Map<String, List<Double>> misses(
      Domain domain, CaseBase fresh, Progress progress) {
    Vocabulary unwidened =
        domain.vocabulary().map(one -> one.side() == Side.SOLUTION ? one.withWidening(1) : one);
    Solver solver = new Solving(domain.with(unwidened), true).solver();
    Map<String, List<Observation>> observed = new HashMap<>();
    for (int row : EqualCases.throughout(fresh).representatives()) {
      if (!fresh.isGeneral(row)) {
        Calibrator.add(observed, solver.solve(fresh.problem(row)), fresh.solution(row), unwidened);
      }
    }
    Map<String, List<Double>> misses = new HashMap<>();
    Calibrator.calibrate(solver, 1, progress)
        .intervals()
        .forEach(
            (name, model) ->
                misses.put(
                    name,
                    observed.getOrDefault(name, List.of()).stream()
                        .map(one -> one.inHalfWidths(model))
                        .toList()));
    return misses;
  }
}
