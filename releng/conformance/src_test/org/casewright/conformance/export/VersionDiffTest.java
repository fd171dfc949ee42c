package org.casewright.conformance.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.domain.open.Queries;
import org.casewright.engine.diff.VersionDiff;
import org.casewright.engine.solve.Answering;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.junit.jupiter.api.Test;

/** Holds the comparison of two versions to solving with each, on random domains. */
class VersionDiffTest {
  private static final int SEEDS = 3;

  @Test
  void orderAndNamesChangeNeitherMeaningNorAnswers() {
    for (long seed = 0; seed < SEEDS; seed++) {
      RandomDomain random = new RandomDomain(seed, false);
      Domain older = domain(random, seed);
      Random order = new Random(seed);
      List<Rule> rules =
          shuffled(older.knowledge().rules(), order).stream()
              .map(
                  rule ->
                      new Rule(
                          rule.name(),
                          shuffled(rule.conditions(), order),
                          rule.changes(),
                          "Put otherwise.",
                          rule.priority(),
                          rule.evidence(),
                          !rule.learned(),
                          rule.steps()))
              .toList();
      int[] rows =
          shuffled(IntStream.range(0, older.cases().size()).boxed().toList(), order).stream()
              .mapToInt(row -> row)
              .toArray();
      Domain newer = older.select(rows).with(older.knowledge().withRules(rules));
      for (Optional<Queries> queries :
          List.of(Optional.of(queries(random)), Optional.<Queries>empty())) {
        VersionDiff diff = diff(older, newer, queries);
        assertEquals(List.of(), diff.differences(), "seed " + seed);
        assertEquals(List.of(), diff.answers().moved(), "seed " + seed);
      }
    }
  }

  @Test
  void theChangedAnswersAreThoseOfSolvingWithBoth() {
    int changed = 0;
    for (long seed = 0; seed < SEEDS; seed++) {
      RandomDomain random = new RandomDomain(seed, false);
      Domain older = domain(random, seed);
      Queries queries = queries(random);
      List<Description> before = answers(older, queries);
      for (Domain newer : edited(older, random)) {
        List<Description> after = answers(newer, queries);
        Set<String> expected =
            IntStream.range(0, before.size())
                .filter(at -> !words(before.get(at), older).equals(words(after.get(at), older)))
                .mapToObj(at -> queries.cases().get(at).id())
                .collect(Collectors.toSet());
        VersionDiff diff = diff(older, newer, Optional.of(queries));
        assertEquals(
            expected,
            diff.answers().moved().stream()
                .map(one -> one.pair().name())
                .collect(Collectors.toSet()),
            "seed " + seed);
        assertTrue(expected.isEmpty() || !diff.differences().isEmpty(), "seed " + seed);
        changed += expected.size();
      }
    }
    assertTrue(changed > 0);
  }

  private static List<Domain> edited(Domain older, RandomDomain random) {
    Knowledge known = older.knowledge();
    Rule one = random.any(known.rules());
    Attribute weighed = random.any(older.vocabulary().attributes(Side.PROBLEM));
    return List.of(
        older.with(known.withRules(known.rules().stream().filter(rule -> rule != one).toList())),
        older.with(
            known.withRules(
                known.rules().stream()
                    .map(
                        rule ->
                            rule.evidence()
                                .map(
                                    old ->
                                        rule.withEvidence(
                                            new Evidence(old.pairs(), 6 - old.confirmed())))
                                .orElse(rule))
                    .toList())),
        older.with(
            older.vocabulary().map(other -> other.equals(weighed) ? other.withWeight(9) : other)),
        older.select(IntStream.range(5, older.cases().size()).toArray()));
  }

  private static Domain domain(RandomDomain random, long seed) {
    Domain bare = random.cases(25);
    return bare.with(
        bare.knowledge()
            .withRules(random.rules(bare, 12, 0))
            .withRetrieval(
                new Retrieval(1 + (int) seed % 3, 0, Retrieval.Average.MEAN, seed % 2 == 0)));
  }

  private static Queries queries(RandomDomain random) {
    List<Case> cases =
        IntStream.range(0, 20).mapToObj(at -> new Case("q" + at, false, random.query())).toList();
    return new Queries(
        cases, cases.stream().map(one -> StatedQuery.of(one.values())).toList(), List.of());
  }

  private static List<Description> answers(Domain version, Queries queries) {
    Answering answering = new Answering(version, true, OptionalDouble.empty(), Progress.NONE);
    return queries.stated().stream()
        .map(query -> answering.answer(query, 0, Progress.NONE).answer().solution())
        .toList();
  }

  private static String words(Description solution, Domain domain) {
    return solution.describe(domain.vocabulary());
  }

  private static VersionDiff diff(Domain older, Domain newer, Optional<Queries> queries) {
    return VersionDiff.of(
        older,
        newer,
        queries.map(both -> new VersionDiff.SharedQueries(both, both)),
        Attribute::name,
        Progress.NONE);
  }

  private static <T> List<T> shuffled(List<T> items, Random random) {
    List<T> copy = new ArrayList<>(items);
    Collections.shuffle(copy, random);
    return copy;
  }
}
