package org.casewright.runtime.solve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.similarity.Similarity;
import org.casewright.runtime.solve.GuidedRetrieval.Route;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

class AdaptableSourcesTest {
  private static final List<String> SIZES = List.of("a", "b", "c");
  private static final Comparator<Route> BEST_FIRST =
      Comparator.comparingDouble(Route::score)
          .thenComparingDouble(route -> route.source().similarity())
          .reversed();

  @Test
  void choosesWhatAdaptingEveryCandidateWould() {
    List<Attribute> attributes = new ArrayList<>();
    SIZES.forEach(name -> attributes.add(Attribute.of(name, Kind.NUMBER, Side.PROBLEM)));
    attributes.add(Attribute.of("care", Kind.SYMBOL, Side.SOLUTION));
    Vocabulary vocabulary = new Vocabulary(attributes, Taxonomy.EMPTY);
    int chains = 0;
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(seed);
      CaseBase cases =
          CaseBase.of(
              vocabulary,
              IntStream.range(0, 15)
                  .mapToObj(
                      row ->
                          new Case(
                              "c" + row,
                              false,
                              problem(random).with("care", Symbols.of(care(random)))))
                  .toList());
      RuleSet rules =
          new RuleSet(
              vocabulary, IntStream.range(0, 12).mapToObj(at -> rule("r" + at, random)).toList());
      Similarity similarity = new Similarity(cases);
      GuidedRetrieval guide = new GuidedRetrieval(rules, similarity);
      RuleSet.MatchedTarget target = rules.target(problem(random));
      List<Source> candidates =
          IntStream.range(0, cases.size())
              .mapToObj(
                  row ->
                      new Source(
                          cases.id(row),
                          false,
                          cases.problem(row),
                          cases.solution(row),
                          similarity.between(row, target.problem()),
                          List.of()))
              .sorted(Comparator.comparingDouble(source -> -source.similarity()))
              .toList();
      int wanted = 1 + random.nextInt(3);
      int chained = wanted + random.nextInt(15);

      List<Source> expected =
          leading(
                  leading(candidates.stream().map(one -> guide.direct(one, target)), chained)
                      .map(route -> guide.route(route.source(), target)),
                  wanted)
              .map(Route::source)
              .toList();

      assertEquals(
          outline(expected),
          outline(
              new AdaptableSources(guide, candidates, target, chained, source -> true)
                  .best(wanted)),
          "seed " + seed);
      chains += expected.get(0).applied().size() > 1 ? 1 : 0;
    }
    assertTrue(chains > 10);
  }

  private static List<List<Object>> outline(List<Source> sources) {
    return sources.stream().map(one -> List.of(one.id(), one.applied(), one.solution())).toList();
  }

  private static Stream<Route> leading(Stream<Route> routes, int count) {
    List<Route> ranked = routes.sorted(BEST_FIRST).toList();
    Route last = ranked.get(Math.min(count, ranked.size()) - 1);
    return ranked.stream().filter(route -> BEST_FIRST.compare(route, last) <= 0);
  }

  private static Description problem(Random random) {
    Description problem = Description.EMPTY;
    for (String name : SIZES) {
      problem =
          random.nextInt(12) == 0 ? problem : problem.with(name, Range.point(random.nextInt(4)));
    }
    return problem;
  }

  private static String care(Random random) {
    return "care" + random.nextInt(2);
  }

  private static Rule rule(String name, Random random) {
    String size = SIZES.get(random.nextInt(SIZES.size()));
    int cut = 1 + random.nextInt(3);
    boolean rises = random.nextBoolean();
    return Rule.of(
            name,
            List.of(
                new Condition(
                    rises ? Subject.SOURCE : Subject.TARGET,
                    size,
                    new Constraint.Within(Range.below(cut))),
                new Condition(
                    rises ? Subject.TARGET : Subject.SOURCE,
                    size,
                    new Constraint.Within(Range.atLeast(cut))),
                new Condition(Subject.SOLUTION, "care", Constraint.has(care(random)))),
            List.of(new Change.Add("care", care(random))),
            "")
        .withEvidence(new Evidence(4, 2 + random.nextInt(3)));
  }
}
