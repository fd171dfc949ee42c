package org.casewright.runtime.limits;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.solve.Answer;
import org.casewright.runtime.solve.Solver;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;

/** Declines an answer, or gives it its intervals and chances. Safe for any thread. */
public final class Qualifier {
  private final Solver solver;
  private final AnswerCalibration calibration;
  private final OptionalDouble threshold;
  private final Resemblance resemblance;

  /**
   * @param threshold the similarity that the best source needs; without one, a query is declined if
   *     it resembles no case
   */
  public Qualifier(Solver solver, AnswerCalibration calibration, OptionalDouble threshold) {
    this.solver = solver;
    this.calibration = calibration;
    this.threshold = threshold;
    this.resemblance = new Resemblance(solver);
  }

  /**
   * @param stated the query before anything was assumed of it or inferred
   */
  public QualifiedAnswer qualify(Description stated, Answer answer) {
    if (answer.covered()) {
      return QualifiedAnswer.asItIs(answer);
    }
    List<String> outside =
        solver.cases().vocabulary().attributes(Side.PROBLEM).stream()
            .map(Attribute::name)
            .filter(
                name ->
                    stated
                        .get(name)
                        .filter(value -> solver.bounds().ranges().isOutside(name, value))
                        .isPresent())
            .toList();
    Optional<String> objection = objection(stated, answer);
    if (objection.isPresent()) {
      return QualifiedAnswer.declining(answer, objection.get(), outside);
    }
    AnswerCalibration fitted = calibration.at(solver.similarity().statedShare(answer.query()));
    // Sources that were chosen for their solutions agree for that reason, which says nothing of
    // errors.
    return answer.demands().stream().anyMatch(demand -> demand.attribute().side() == Side.SOLUTION)
        ? new QualifiedAnswer(answer, Optional.empty(), outside, Map.of(), Map.of())
        : new QualifiedAnswer(
            answer, Optional.empty(), outside, intervals(answer, fitted), chances(answer, fitted));
  }

  /** Names the demands for which an answer has no source. */
  public static String unmet(Answer answer) {
    List<String> quoted = answer.unmet().stream().map(demand -> '"' + demand.text() + '"').toList();
    return "No case meets "
        + RuleWords.series(quoted, "and")
        + (quoted.size() > 1 ? " together." : ".");
  }

  private Optional<String> objection(Description stated, Answer answer) {
    if (!answer.unmet().isEmpty()) {
      boolean mayChain =
          solver.limitsChains()
              && answer.unmet().stream().anyMatch(one -> one.attribute().side() == Side.SOLUTION);
      return Optional.of(
          unmet(answer)
              + (mayChain ? " Chains of rules were tried from the nearest cases only." : ""));
    }
    if (stated.values().isEmpty() && answer.demands().isEmpty()) {
      return Optional.of("The query states nothing.");
    }
    if (threshold.isEmpty()) {
      return resemblance.objection(stated, answer);
    }
    return answer.similarity() < threshold.getAsDouble()
        ? Optional.of(
            "No source reaches the similarity " + Numbers.exact(threshold.getAsDouble()) + ".")
        : Optional.empty();
  }

  private Map<String, Range> intervals(Answer answer, AnswerCalibration fitted) {
    Map<String, Range> intervals = new LinkedHashMap<>();
    answer
        .votes()
        .forEach(
            (name, vote) -> {
              IntervalModel model = fitted.intervals().get(name);
              if (model != null && vote.averaged()) {
                double value = answer.solution().number(name);
                intervals.put(
                    name,
                    around(
                        value,
                        model.halfWidth(value, vote.disagreement(), answer.similarity()),
                        name));
              }
            });
    return intervals;
  }

  private Range around(double value, double halfWidth, String name) {
    Attribute attribute = solver.cases().vocabulary().attribute(name);
    Range possible = solver.bounds().possible(attribute);
    double low = Math.min(value, possible.nearestTo(value - halfWidth));
    double high = Math.max(value, possible.nearestTo(value + halfWidth));
    return attribute.kind().isWhole()
        ? new Range(Math.floor(low + 0.5), true, Math.floor(high + 0.5), true)
        : new Range(low, true, high, true);
  }

  private Map<String, Double> chances(Answer answer, AnswerCalibration fitted) {
    Map<String, Double> chances = new LinkedHashMap<>();
    answer
        .votes()
        .forEach(
            (name, vote) -> {
              ChanceModel model = fitted.chances().get(name);
              if (model != null) {
                // Values that tie are equally likely.
                chances.put(
                    name,
                    Math.min(
                        model.chance(vote.disagreement(), answer.similarity()),
                        1.0 / Math.max(1, vote.tied().size())));
              }
            });
    return chances;
  }
}
