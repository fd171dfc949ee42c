package org.casewright.adaptation.learn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.casewright.adaptation.evaluate.Errors;
import org.casewright.adaptation.learn.numbers.NumberGoal;
import org.casewright.adaptation.learn.pairs.Accepted;
import org.casewright.adaptation.learn.pairs.Candidates;
import org.casewright.adaptation.learn.pairs.Feature;
import org.casewright.adaptation.learn.pairs.Features;
import org.casewright.adaptation.learn.pairs.Goal;
import org.casewright.adaptation.learn.pairs.Literal;
import org.casewright.adaptation.learn.pairs.Model;
import org.casewright.adaptation.learn.pairs.Pairing;
import org.casewright.adaptation.learn.symbols.SymbolGoal;
import org.casewright.core.Progress;
import org.casewright.core.cases.CaseBase;
import org.casewright.core.similarity.Retrieval;
import org.casewright.core.vocabulary.Attribute;
import org.casewright.core.vocabulary.Kind;
import org.casewright.core.vocabulary.Range;
import org.casewright.core.vocabulary.Side;
import org.casewright.core.vocabulary.Symbols;
import org.casewright.core.vocabulary.Value;
import org.casewright.rules.Change;
import org.casewright.rules.Condition;
import org.casewright.rules.Constraint;
import org.casewright.rules.Matcher;
import org.casewright.rules.Rule;
import org.casewright.rules.Subject;
import org.casewright.rules.firing.RuleSet;
import org.junit.jupiter.api.Test;

/** The quick models that learning works with must do what their rules do when they really fire. */
class ModelTest {
  private static final Retrieval RETRIEVAL = new Retrieval(6, 1, Retrieval.Average.MEAN, true);

  @Test
  void numbersMoveAsTheirRulesSay() {
    for (int seed = 0; seed < 4; seed++) {
      boolean multiplies = seed % 2 == 0;
      CaseBase cases =
          Trips.of(
              300,
              seed,
              0.05,
              Kind.NUMBER,
              (trip, random) ->
                  Range.point(
                      ((Range)
                                  (multiplies
                                      ? Trips.price(trip, random)
                                      : Trips.balance(trip, random)))
                              .low()
                          * (trip.number("comfort") > 1
                              ? 2 + Math.sin(trip.number("warmth") / 9)
                              : 1)));
      check(cases, List.of(), size -> multiplies ? 0.03 * size : 5);
    }
  }

  @Test
  void votesMoveAsTheirRulesSayBelowAnAcceptedRule() {
    Rule accepted =
        Rule.of(
            "dogs",
            List.of(
                new Condition(Subject.SOURCE, "extras", Constraint.lacks("dog")),
                new Condition(Subject.TARGET, "extras", Constraint.has("dog")),
                new Condition(Subject.SOLUTION, "answer", Constraint.has("car"))),
            List.of(new Change.Add("answer", "van")),
            "");
    for (int seed = 0; seed < 4; seed++) {
      check(
          Trips.of(
              250,
              seed,
              0.05,
              Kind.SYMBOL,
              (trip, random) ->
                  random.nextInt(8) == 0 ? Symbols.of("train") : Trips.vehicle(trip, random)),
          seed % 2 == 0 ? List.of() : List.of(accepted),
          size -> 1e-9);
    }
  }

  @Test
  void everyTestOnBinsIsItsCondition() {
    CaseBase cases = Trips.of(200, 5, 0.1, Kind.NUMBER, Trips::price);
    Matcher matcher = new Matcher(cases.vocabulary());
    for (Feature feature : features(cases)) {
      for (Literal split : feature.splits()) {
        for (Literal literal : List.of(split, split.negated())) {
          assertEquals(
              matcher.rows(cases, literal.on(Subject.TARGET)),
              Matcher.rowsWhere(cases.size(), literal::holds));
        }
      }
    }
  }

  /**
   * Compares the error of each source alone, up to what rounding may cost on an answer of that
   * size.
   */
  private static void check(CaseBase cases, List<Rule> accepted, DoubleUnaryOperator rounding) {
    Attribute answer = cases.vocabulary().attribute("answer");
    Accepted firing = new Accepted(cases, accepted);
    Goal goal =
        answer.kind() == Kind.NUMBER
            ? new NumberGoal(cases, answer, features(cases), firing)
            : new SymbolGoal(cases, answer, features(cases), firing);
    Pairing pairs =
        Candidates.find(
                cases,
                IntStream.range(0, cases.size()).toArray(),
                RETRIEVAL.neighbours(),
                Progress.NONE)
            .pairs(RETRIEVAL);
    Model model = goal.fit(pairs, Goal.LEVELS, 40, Progress.NONE).get(Goal.LEVELS - 1);
    assertTrue(model.rules().size() > 5);
    RuleSet rules =
        new RuleSet(cases.vocabulary(), RuleWriter.finish(model.rules(), accepted, cases, pairs));
    for (int target = 0; target < cases.size(); target++) {
      for (int source : pairs.sources()[target]) {
        Optional<Value> adapted =
            rules
                .adapt(cases.problem(source), cases.solution(source), cases.problem(target))
                .value("answer");
        assertEquals(
            model.answers(target, new int[] {source}).error(new double[] {1}, RETRIEVAL.average()),
            Errors.of(answer, cases.solution(target).get("answer"), adapted),
            rounding.applyAsDouble(
                adapted.orElseThrow() instanceof Range number ? number.low() : 0));
      }
    }
  }

  private static List<Feature> features(CaseBase cases) {
    return cases.vocabulary().attributes(Side.PROBLEM).stream()
        .flatMap(attribute -> Features.of(cases, attribute).stream())
        .toList();
  }
}
