package org.casewright.discovery.learn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.checking.gain.Errors;
import org.casewright.discovery.find.features.BinnedFeatures;
import org.casewright.discovery.find.features.Feature;
import org.casewright.discovery.find.features.Literal;
import org.casewright.discovery.find.numbers.NumberRuleFinder;
import org.casewright.discovery.find.pairs.GivenRules;
import org.casewright.discovery.find.pairs.NearestSources;
import org.casewright.discovery.find.pairs.Pairing;
import org.casewright.discovery.find.pairs.RuleModel;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.rules.Matcher;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;
import org.junit.jupiter.api.Test;

/** The quick models that learning works with must do what their rules do when they really fire. */
class RuleModelTest {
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
    GivenRules firing = new GivenRules(cases, accepted, List.of());
    NumberRuleFinder goal = new NumberRuleFinder(cases, answer, features(cases), firing);
    Pairing pairs =
        NearestSources.find(
                cases,
                IntStream.range(0, cases.size()).toArray(),
                RETRIEVAL.neighbours(),
                Progress.NONE)
            .pairs(RETRIEVAL);
    RuleModel model = goal.fit(pairs, 40, Progress.NONE);
    assertTrue(model.rules().size() > 2);
    RuleSet rules =
        new RuleSet(
            cases.vocabulary(),
            Stream.concat(
                    accepted.stream(),
                    IntStream.range(0, model.rules().size())
                        .mapToObj(at -> model.rules().get(at).withName("rule" + at)))
                .toList());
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
        .flatMap(attribute -> BinnedFeatures.of(cases, attribute).stream())
        .toList();
  }
}
