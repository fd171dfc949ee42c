package org.casewright.discovery.evaluate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.casewright.checking.gain.Errors;
import org.casewright.discovery.learn.Learned;
import org.casewright.discovery.learn.Learner;
import org.casewright.discovery.learn.LearningOutcome;
import org.casewright.discovery.learn.Trips;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.junit.jupiter.api.Test;

class CrossValidationTest {
  @Test
  void showsTheGainOfRulesOnLawfulSolutions() {
    Comparison comparison = evaluate(Trips.of(200, 1, 0, Kind.NUMBER, Trips::price));
    assertTrue(
        comparison.isSignificant()
            && comparison.error(Method.ADAPTED) < 0.2 * comparison.error(Method.RETRIEVAL));
  }

  @Test
  void showsNoGainOnShuffledSolutions() {
    for (CaseBase cases :
        List.of(
            Trips.of(300, 1, 0, Kind.NUMBER, Trips::price),
            Trips.of(300, 2, 0, Kind.SYMBOL, Trips::vehicle))) {
      CaseBase shuffled = shuffled(cases);
      Comparison comparison = evaluate(shuffled);
      assertTrue(
          comparison.gain() <= comparison.margin(),
          comparison.gain() + " ± " + comparison.margin());
      double bestConstant =
          IntStream.range(0, cases.size())
              .mapToDouble(
                  guess ->
                      comparison.trials().stream()
                          .mapToDouble(
                              trial ->
                                  Errors.of(
                                      comparison.attribute(),
                                      trial.truth().get("answer"),
                                      cases.solution(guess).get("answer")))
                          .average()
                          .orElseThrow())
              .min()
              .orElseThrow();
      for (Method method : Method.values()) {
        assertTrue(comparison.error(method) > 0.95 * bestConstant, method + " beats guessing");
      }
    }
  }

  @Test
  void aCasesAnswersDoNotDependOnItsOwnSolution() {
    CaseBase cases = Trips.of(120, 3, 0.05, Kind.NUMBER, Trips::price);
    List<Case> altered = new ArrayList<>(cases.cases());
    Case first = altered.get(0);
    altered.set(0, new Case(first.id(), false, first.values().with("answer", Range.point(-1e6))));
    assertEquals(
        answers(cases, first.id()), answers(CaseBase.of(cases.vocabulary(), altered), first.id()));
  }

  @Test
  void aRulesEffectIsWhatIsLostWithoutIt() {
    CaseBase cases = Trips.of(80, 4, 0, Kind.NUMBER, Trips::price);
    List<Rule> written =
        List.of(
            Rule.of("persons", List.of(), List.of(new Change.Ratio("answer", "persons", 1)), ""),
            Rule.of("days", List.of(), List.of(new Change.Ratio("answer", "days", 1)), ""),
            Rule.of("warmth", List.of(), List.of(new Change.PerUnit("answer", 30, "warmth")), ""));
    for (List<Rule> rules : List.of(written, written.stream().map(Rule::asLearned).toList())) {
      AdaptationEvaluation all = evaluate(cases, rules);
      assertEquals(3, all.effects().size());
      for (RuleEffect effect : all.effects()) {
        AdaptationEvaluation without =
            evaluate(
                cases,
                rules.stream()
                    .filter(rule -> !rule.changes().equals(effect.rule().changes()))
                    .toList());
        double rise =
            without.comparisons().get(0).error(Method.ADAPTED)
                - all.comparisons().get(0).error(Method.ADAPTED);
        assertEquals(rise, effect.saved() / cases.size(), 1e-6);
      }
    }
  }

  private static Map<Method, Description> answers(CaseBase cases, String id) {
    return evaluate(cases).trials().stream()
        .filter(trial -> trial.id().equals(id))
        .findFirst()
        .orElseThrow()
        .answers();
  }

  private static Comparison evaluate(CaseBase cases) {
    return CrossValidation.run(
            cases,
            4,
            training -> Learner.learn(training, List.of(), Optional.empty(), 100, Progress.NONE),
            Progress.NONE)
        .comparisons()
        .get(0);
  }

  private static AdaptationEvaluation evaluate(CaseBase cases, List<Rule> rules) {
    Learned given =
        new Learned(cases.vocabulary(), new Retrieval(3, 1, Retrieval.Average.MEAN, false), rules);
    return CrossValidation.run(cases, 4, training -> LearningOutcome.of(given), Progress.NONE);
  }

  private static CaseBase shuffled(CaseBase cases) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, cases.size()).boxed().toList());
    Collections.shuffle(order, new Random(1));
    return CaseBase.of(
        cases.vocabulary(),
        IntStream.range(0, cases.size())
            .mapToObj(
                row ->
                    new Case(
                        cases.id(row),
                        false,
                        cases.problem(row).with(cases.solution(order.get(row)))))
            .toList());
  }
}
