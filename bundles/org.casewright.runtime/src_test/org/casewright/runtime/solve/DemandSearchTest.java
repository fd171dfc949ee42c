package org.casewright.runtime.solve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.runtime.Place;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.demands.Demand;
import org.casewright.runtime.demands.DemandReader;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.similarity.Neighbour;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

class DemandSearchTest {
  private static final List<String> FRUITS = List.of("lemon", "lime", "cherry");
  private static final Taxonomy TAXONOMY =
      new Taxonomy(Map.of("lemon", List.of("citrus"), "lime", List.of("citrus")), List.of());
  private static final Vocabulary VOCABULARY =
      new Vocabulary(
          List.of(
              Attribute.of("size", Kind.NUMBER, Side.PROBLEM),
              Attribute.of("fruit", Kind.SYMBOL, Side.PROBLEM),
              Attribute.of("price", Kind.NUMBER, Side.SOLUTION),
              Attribute.of("garnish", Kind.SET, Side.SOLUTION)),
          TAXONOMY);
  private static final Rule PER_SIZE =
      Rule.named("per size").then(new Change.PerUnit("price", 2, "size"));

  @Test
  void usesTheNearestCasesThatMeetTheDemandsAndBreaksNone() {
    int declined = 0;
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(seed);
      List<Case> stored =
          IntStream.range(0, 1 + random.nextInt(200))
              .mapToObj(row -> drawn("c" + row, random))
              .toList();
      CaseBase cases = CaseBase.of(VOCABULARY, stored);
      int k = 1 + random.nextInt(6);
      List<Rule> rules = seed % 2 == 0 ? List.of() : List.of(PER_SIZE);
      Solver solver = new Solver(cases, rules, new Retrieval(k, 0, Retrieval.Average.MEAN, false));
      Description query = drawn("", random).values().only(Side.PROBLEM, VOCABULARY);
      List<Demand> demands = new DemandReader(cases, rules).read(texts(random), Place.NOWHERE);

      Answer answer = solver.solveUnder(query, demands);

      List<Neighbour> meeting = meeting(solver, query, demands);
      if (meeting.isEmpty()) {
        declined++;
        assertEquals(List.of(), answer.sources(), "seed " + seed);
        assertEquals(List.of(), meeting(solver, query, answer.unmet()), "seed " + seed);
        continue;
      }
      double bar = meeting.get(Math.min(k, meeting.size()) - 1).similarity();
      List<String> nearest =
          meeting.stream()
              .filter(one -> one.similarity() >= bar)
              .map(one -> cases.id(one.row()))
              .toList();
      List<String> used = answer.sources().stream().map(Source::id).toList();
      boolean canVoteBreak =
          demands.stream().anyMatch(one -> one.text().matches("price !=.*|garnish has.*"));
      assertEquals(
          canVoteBreak && used.size() == 1 ? nearest.subList(0, 1) : nearest, used, "seed " + seed);
      for (Demand demand : demands) {
        assertTrue(
            demand.attribute().side() == Side.PROBLEM
                || demand.isMetBy(answer.solution(), TAXONOMY),
            "seed " + seed);
      }
    }
    assertTrue(declined > 5 && declined < 150, declined + " declined");
  }

  @Test
  void aVoteThatBreaksADemandGivesWayToTheBestSource() {
    CaseBase cases =
        CaseBase.of(
            VOCABULARY,
            Stream.of("lemon", "lime")
                .map(
                    fruit ->
                        new Case(
                            fruit, false, Description.EMPTY.with("garnish", Symbols.of(fruit))))
                .toList());
    Answer answer =
        new Solver(cases, List.of(), new Retrieval(2, 0, Retrieval.Average.MEAN, false))
            .solveUnder(
                Description.EMPTY,
                new DemandReader(cases, List.of())
                    .read(List.of("garnish has citrus"), Place.NOWHERE));
    assertEquals(Optional.of(Symbols.of("lemon")), answer.solution().get("garnish"));
  }

  @Test
  void aCaseMayMeetADemandOnlyThroughAChain() {
    List<Rule> rules = List.of(cheaper(0, 1), cheaper(1, 2));
    Description small = Description.EMPTY.with("size", Range.point(0));
    List<Case> stored = new ArrayList<>();
    // So many nearer cases that the one which passes is no candidate without the demand.
    for (int row = 0; row < 2 * Solver.CANDIDATES; row++) {
      stored.add(
          new Case(
              "dear" + row,
              false,
              Description.EMPTY.with("size", Range.point(2)).with("price", Range.point(90))));
    }
    stored.add(new Case("far", false, small.with("price", Range.point(50))));
    CaseBase cases = CaseBase.of(VOCABULARY, stored);
    Solver solver = new Solver(cases, rules, Retrieval.UNDECLARED);
    DemandReader reader = new DemandReader(cases, rules);
    Description query = small.with("size", Range.point(2));

    Answer answer = solver.solveUnder(query, reader.read(List.of("price < 35"), Place.NOWHERE));
    assertEquals(30, answer.solution().number("price"));
    assertEquals(2, answer.sources().get(0).hops().size());

    Answer declined =
        solver.solveUnder(query, reader.read(List.of("size > 5; price < 35"), Place.NOWHERE));
    assertEquals(List.of("size > 5"), declined.unmet().stream().map(Demand::text).toList());
  }

  private static Rule cheaper(int from, int to) {
    return Rule.named("from " + from)
        .when(
            Condition.entailing(Subject.SOURCE, "size", Range.point(from)).get(0),
            Condition.entailing(Subject.TARGET, "size", Range.point(to)).get(0))
        .then(new Change.Amount("price", -10));
  }

  /** Adapts every case by itself, and keeps those that then meet all demands, the nearest first. */
  private static List<Neighbour> meeting(Solver solver, Description query, List<Demand> demands) {
    CaseBase cases = solver.cases();
    Map<String, Value> target = new LinkedHashMap<>(query.values());
    demands.stream()
        .filter(one -> !one.isMetBy(query, TAXONOMY))
        .forEach(one -> target.remove(one.attribute().name()));
    return IntStream.range(0, cases.size())
        .filter(
            row -> {
              Description adapted =
                  solver
                      .adapt(
                          "",
                          false,
                          cases.problem(row),
                          cases.solution(row),
                          new Description(target))
                      .solution();
              return demands.stream()
                  .allMatch(one -> one.isMetBy(cases.problem(row).with(adapted), TAXONOMY));
            })
        .mapToObj(row -> new Neighbour(row, solver.similarity().between(row, query)))
        .sorted(Comparator.comparingDouble(Neighbour::similarity).reversed())
        .toList();
  }

  private static List<String> texts(Random random) {
    List<String> all =
        List.of(
            "size < " + random.nextInt(30),
            "size = " + random.nextInt(30),
            "fruit != citrus",
            "fruit = lime",
            "price <= " + random.nextInt(60),
            "price > " + random.nextInt(90),
            "price != " + random.nextInt(60),
            "garnish has citrus",
            "garnish lacks lemon");
    return random.ints(1 + random.nextInt(3), 0, all.size()).mapToObj(all::get).toList();
  }

  private static Case drawn(String id, Random random) {
    Map<String, Value> values = new LinkedHashMap<>();
    values.put("size", Range.point(random.nextInt(30)));
    values.put("fruit", Symbols.of(FRUITS.get(random.nextInt(FRUITS.size()))));
    values.keySet().removeIf(name -> random.nextInt(6) == 0);
    values.put("price", Range.point(random.nextInt(60)));
    values.put(
        "garnish", new Symbols(FRUITS.stream().filter(fruit -> random.nextInt(3) == 0).toList()));
    return new Case(id, false, new Description(values));
  }
}
