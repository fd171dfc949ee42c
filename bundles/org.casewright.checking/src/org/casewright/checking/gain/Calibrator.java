package org.casewright.checking.gain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.casewright.checking.gain.HeldOutCases.HeldOutTarget;
import org.casewright.core.pairs.EqualCases;
import org.casewright.runtime.Progress;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.limits.AnswerCalibration;
import org.casewright.runtime.limits.ChanceModel;
import org.casewright.runtime.limits.IntervalModel;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.solve.Answer;
import org.casewright.runtime.solve.Solver;
import org.casewright.runtime.solve.VoteOutcome;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Learns from held-out answers how far a solver's answers can be trusted. */
public final class Calibrator {
  /** With so many, the share that an interval holds is known to about a percent. */
  private static final int MOST_TARGETS = 600;

  private static final int LEAST_TARGETS = 250;
  private static final int MOST_PARTIAL_TARGETS = 400;

  /** Fewer are held out where finding their sources might compare more values than this. */
  private static final double MOST_COMPARISONS = 5e8;

  /** No more are answered once they have taken so many sources, as tied cases can make them. */
  private static final int MOST_SOURCES = 30_000;

  private static final int TARGETS_A_BATCH = 50;

  /** With fewer answers, an interval or a chance would be made up. */
  private static final int LEAST_ANSWERS = 3;

  /** One attribute of a held-out answer. */
  record Observation(Value answer, double error, double disagreement, double similarity) {
    /** Above 1 if the model's interval misses the truth. */
    double inHalfWidths(IntervalModel model) {
      return error == 0
          ? 0
          : error / model.halfWidth(((Range) answer).low(), disagreement, similarity);
    }
  }

  private Calibrator() {}

  /** For any query. */
  public static AnswerCalibration calibrate(Solver solver, Progress progress) {
    return calibrate(solver, 0, progress);
  }

  /**
   * @param leastStated no query will state a smaller share of the weight, which spares work
   */
  public static AnswerCalibration calibrate(Solver solver, double leastStated, Progress progress) {
    if (solver.cases().size() < LEAST_ANSWERS) {
      return AnswerCalibration.NONE;
    }
    AnswerCalibration whole = fit(solver, 1, observe(solver, progress));
    NavigableMap<Double, AnswerCalibration> partial = new TreeMap<>();
    if (leastStated < 1) {
      PartialProblems queries = new PartialProblems(solver);
      EqualCases problems = EqualCases.inProblem(solver.cases());
      double[] edges = queries.edges();
      for (int band = 1; band < edges.length; band++) {
        if (leastStated < edges[band]) {
          partial.put(
              edges[band],
              fit(
                  solver,
                  edges[band],
                  observe(solver, queries, problems, edges[band - 1], edges[band], progress)));
        }
      }
    }
    // A band that too few cases reach joins the next.
    partial.values().removeIf(AnswerCalibration.NONE::equals);
    return new AnswerCalibration(whole.intervals(), whole.chances(), partial);
  }

  private static Map<String, List<Observation>> observe(
      Solver solver,
      PartialProblems queries,
      EqualCases problems,
      double low,
      double high,
      Progress progress) {
    int[] rows = queries.rows();
    int most = Math.min(rows.length, solver.isGuided() ? LEAST_TARGETS : MOST_PARTIAL_TARGETS);
    progress.begin("Calibrating for partial queries", most);
    List<Optional<Answer>> answers =
        Arrays.stream(rows, 0, most)
            .parallel()
            .mapToObj(
                row -> {
                  progress.checkCancelled();
                  progress.advance(1);
                  return queries.answer(row, low, high, problems);
                })
            .toList();
    Map<String, List<Observation>> observed = new HashMap<>();
    for (int at = 0; at < most; at++) {
      Description truth = solver.cases().solution(rows[at]);
      answers
          .get(at)
          .ifPresent(answer -> add(observed, answer, truth, solver.cases().vocabulary()));
    }
    return observed;
  }

  /**
   * @param stated the share of the weight that the queries state, and so of what was fitted
   */
  private static AnswerCalibration fit(
      Solver solver, double stated, Map<String, List<Observation>> observed) {
    Map<String, IntervalModel> intervals = new HashMap<>();
    Map<String, ChanceModel> chances = new HashMap<>();
    for (Attribute attribute : solver.cases().vocabulary().attributes(Side.SOLUTION)) {
      List<Observation> own = observed.getOrDefault(attribute.name(), List.of());
      if (own.size() < LEAST_ANSWERS) {
        continue;
      }
      if (Errors.isNumeric(attribute)) {
        intervals.put(
            attribute.name(),
            new IntervalFit(own, attribute.isPlainNumber())
                .best(Math.pow(widening(solver, attribute), stated)));
      } else {
        chances.put(attribute.name(), ChanceFit.of(own, hasText(solver)));
      }
    }
    return new AnswerCalibration(intervals, chances);
  }

  private static Map<String, List<Observation>> observe(Solver solver, Progress progress) {
    double values = (double) solver.cases().size() * solver.similarity().measures().size();
    int most = (int) Math.max(LEAST_TARGETS, Math.min(MOST_TARGETS, MOST_COMPARISONS / values));
    HeldOutCases cases = new HeldOutCases(solver, most, progress);
    List<HeldOutTarget> targets =
        cases.targets().stream().filter(target -> !cases.cases().isGeneral(target.row())).toList();
    Map<String, List<Observation>> observed = new HashMap<>();
    progress.begin("Calibrating", targets.size());
    for (int from = 0, sources = 0;
        from < targets.size() && sources < MOST_SOURCES;
        from += TARGETS_A_BATCH) {
      progress.checkCancelled();
      List<HeldOutTarget> batch =
          targets.subList(from, Math.min(targets.size(), from + TARGETS_A_BATCH));
      List<Answer> answers =
          batch.parallelStream().map(target -> cases.solveAmongAll(solver, target)).toList();
      for (int at = 0; at < batch.size(); at++) {
        add(
            observed,
            answers.get(at),
            cases.solution(batch.get(at).row()),
            solver.cases().vocabulary());
        sources += answers.get(at).sources().size();
      }
      progress.advance(batch.size());
    }
    return observed;
  }

  static void add(
      Map<String, List<Observation>> observed,
      Answer answer,
      Description truth,
      Vocabulary vocabulary) {
    answer
        .solution()
        .values()
        .forEach(
            (name, value) -> {
              Attribute attribute = vocabulary.attribute(name);
              double error = Errors.of(attribute, truth.get(name), Optional.of(value));
              VoteOutcome vote = answer.vote(name);
              if (!answer.covered()
                  && Double.isFinite(error)
                  && vote.averaged() == Errors.isNumeric(attribute)) {
                observed
                    .computeIfAbsent(name, fresh -> new ArrayList<>())
                    .add(new Observation(value, error, vote.disagreement(), answer.similarity()));
              }
            });
  }

  /**
   * Rules with evidence were fitted to the very cases that are held out here. New cases err more:
   * by the {@link IntervalWidening} for what was learned, and where that was not measured by the
   * factor of Akaike's final prediction error for so many fitted numbers.
   */
  private static double widening(Solver solver, Attribute attribute) {
    int numbers =
        solver.rules().rules().stream()
            .filter(rule -> rule.evidence().isPresent())
            .filter(rule -> !rule.learned() || attribute.widening().isEmpty())
            .flatMap(rule -> Shift.on(attribute.name(), rule).stream())
            .mapToInt(Calibrator::fittedNumbers)
            .sum();
    double share = Math.min(0.5, (double) numbers / solver.cases().size());
    return attribute.widening().orElse(1) * Math.sqrt((1 + share) / (1 - share));
  }

  private static boolean hasText(Solver solver) {
    return solver.similarity().measures().stream().anyMatch(one -> one.attribute().isText());
  }

  private static int fittedNumbers(Change change) {
    return change instanceof Change.ByEntries listing ? listing.freeNumbers() : 1;
  }
}
