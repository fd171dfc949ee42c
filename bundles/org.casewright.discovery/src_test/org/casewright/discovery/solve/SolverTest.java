package org.casewright.discovery.solve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.similarity.Similarity;
import org.casewright.runtime.solve.Answer;
import org.casewright.runtime.solve.Difference;
import org.casewright.runtime.solve.Solver;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

class SolverTest {
  private static final Vocabulary VOCABULARY =
      new Vocabulary(
          List.of(
              Attribute.of("size", Kind.NUMBER, Side.PROBLEM)
                  .withSimilarity(new LocalSimilarity.Linear(10)),
              Attribute.of("age", Kind.NUMBER, Side.PROBLEM)
                  .withSimilarity(new LocalSimilarity.Linear(50)),
              Attribute.of("care", Kind.SYMBOL, Side.SOLUTION),
              Attribute.of("cost", Kind.NUMBER, Side.SOLUTION)),
          Taxonomy.EMPTY);
  private static final Rule GROWS =
      step("grows", "size", Range.below(2), Range.from(2, 5), "watch", "trim");
  private static final Rule GROWS_ON =
      step("grows_on", "size", Range.from(2, 5), Range.atLeast(5), "trim", "fell");
  private static final Rule AGES =
      step("ages", "age", Range.below(70), Range.atLeast(70), "trim", "prop");

  private static Rule step(
      String name, String attribute, Range from, Range to, String old, String fresh) {
    return Rule.of(
        name,
        List.of(
            new Condition(Subject.SOURCE, attribute, new Constraint.Within(from)),
            new Condition(Subject.TARGET, attribute, new Constraint.Within(to)),
            new Condition(Subject.SOLUTION, "care", Constraint.has(old))),
        List.of(new Change.Remove("care", old), new Change.Add("care", fresh)),
        "");
  }

  private static Description problem(double size, double age) {
    return Description.EMPTY.with("size", Range.point(size)).with("age", Range.point(age));
  }

  private static Case tree(String id, double size, double age, String care, double cost) {
    return new Case(
        id,
        false,
        problem(size, age).with("care", Symbols.of(care)).with("cost", Range.point(cost)));
  }

  private static Answer solve(List<Rule> rules, Description query, Case... cases) {
    return new Solver(CaseBase.of(VOCABULARY, List.of(cases)), rules, Retrieval.UNDECLARED)
        .solve(query);
  }

  private static String care(Answer answer) {
    return answer.solution().symbols("care").orElseThrow().toString();
  }

  @Test
  void prefersASourceThatTheRulesCanAdapt() {
    Case[] cases = {tree("near", 3, 45, "feed", 1), tree("adaptable", 1, 40, "watch", 1)};
    assertEquals("feed", care(solve(List.of(), problem(3, 40), cases)));
    Answer guided = solve(List.of(GROWS), problem(3, 40), cases);
    assertEquals("trim", care(guided));
    assertEquals("adaptable", guided.sources().get(0).id());
  }

  @Test
  void chainsOverTwoAttributesAndThroughAnIntermediateValue() {
    Case sapling = tree("sapling", 1, 40, "watch", 1);
    List<Rule> rules = List.of(GROWS, GROWS_ON, AGES);
    assertEquals("prop", care(solve(rules, problem(3, 80), sapling)));
    Answer twice = solve(rules, problem(7, 40), sapling);
    assertEquals("fell", care(twice));
    assertEquals(List.of(GROWS, GROWS_ON), twice.sources().get(0).applied());
  }

  @Test
  void aChainNeverStopsHalfWay() {
    Solver solver =
        new Solver(
            CaseBase.of(VOCABULARY, List.of(tree("sapling", 1, 40, "watch", 1))),
            List.of(GROWS, AGES),
            Retrieval.UNDECLARED);
    Answer answer = solver.solve(problem(7, 80));
    assertEquals("watch", care(answer));
    assertEquals(
        List.of(false, false),
        Difference.between(answer.sources().get(0), answer.query(), solver.similarity()).stream()
            .map(Difference::handled)
            .toList());
  }

  @Test
  void aChainDoesNotSidestepAClash() {
    List<Rule> rivals =
        List.of(
            Rule.of(
                "by_size",
                GROWS.conditions().subList(0, 2),
                List.of(new Change.Add("care", "trim")),
                ""),
            Rule.of(
                "by_age",
                AGES.conditions().subList(0, 2),
                List.of(new Change.Add("care", "prop")),
                ""));
    Case sapling = tree("sapling", 1, 40, "watch", 1);
    assertEquals("watch", care(solve(rivals, problem(3, 80), sapling)));
    assertEquals(
        "prop",
        care(
            solve(List.of(rivals.get(0), rivals.get(1).withPriority(1)), problem(3, 80), sapling)));
  }

  @Test
  void whatBothHaveMakesUpForNoDifference() {
    List<Condition> conditions = new ArrayList<>(GROWS.conditions());
    conditions.add(new Condition(Subject.SOURCE, "age", new Constraint.Within(Range.below(70))));
    conditions.add(new Condition(Subject.TARGET, "age", new Constraint.Within(Range.below(70))));
    Answer answer =
        solve(
            List.of(Rule.of("grows_young", conditions, GROWS.changes(), "")),
            problem(3, 60),
            tree("much younger", 1, 10, "watch", 1),
            tree("alike", 3, 58, "feed", 1));
    assertEquals("alike", answer.sources().get(0).id());
  }

  @Test
  void aFixedAmountIsAddedOnce() {
    Rule callOut =
        Rule.of(
            "call_out",
            List.of(new Condition(Subject.TARGET, "size", new Constraint.Within(Range.atLeast(2)))),
            List.of(new Change.Amount("cost", 50)),
            "");
    Answer answer =
        solve(List.of(GROWS, AGES, callOut), problem(3, 80), tree("sapling", 1, 40, "watch", 100));
    assertEquals(150, answer.solution().number("cost"));
    assertEquals("prop", care(answer));
  }

  @Test
  void aCoveringGeneralCaseWinsUnadapted() {
    Case general =
        new Case(
            "any large",
            true,
            Description.EMPTY.with("size", Range.atLeast(2)).with("care", Symbols.of("fell")));
    Answer answer = solve(List.of(GROWS), problem(3, 40), tree("same", 3, 40, "feed", 1), general);
    assertTrue(answer.covered());
    assertEquals("fell", care(answer));
  }

  @Test
  void theMedianOfTwoLiesBetweenThem() {
    CaseBase cases =
        CaseBase.of(
            VOCABULARY,
            List.of(tree("a", 1, 1, "x", 10), tree("b", 2, 1, "x", 20), tree("c", 9, 1, "x", 900)));
    assertEquals(
        15,
        new Solver(cases, List.of(), new Retrieval(2, 0, Retrieval.Average.MEDIAN, false))
            .solve(problem(1, 1))
            .solution()
            .number("cost"));
    assertEquals(
        20,
        new Solver(cases, List.of(), new Retrieval(3, 0, Retrieval.Average.MEDIAN, false))
            .solve(problem(1, 1))
            .solution()
            .number("cost"));
  }

  @Test
  void noOrderOfRowsOrRulesChangesAnAnswerAndGuidanceFindsTheBestSource() {
    for (int seed = 0; seed < 200; seed++) {
      Random random = new Random(seed);
      List<Case> cases = new ArrayList<>();
      for (int row = 0; row < 20; row++) {
        cases.add(
            tree(
                "c" + row,
                random.nextInt(8),
                20 * random.nextInt(6),
                List.of("watch", "trim", "fell").get(random.nextInt(3)),
                random.nextInt(99)));
      }
      List<Rule> rules = new ArrayList<>(List.of(GROWS, GROWS_ON, AGES));
      Retrieval retrieval =
          new Retrieval(
              1 + random.nextInt(4),
              random.nextInt(3),
              Retrieval.Average.values()[seed % 2],
              true,
              false);
      Description query = problem(random.nextInt(8), 20 * random.nextInt(6));
      Solver solver = new Solver(CaseBase.of(VOCABULARY, cases), rules, retrieval);
      Answer answer = solver.solve(query);
      double best =
          IntStream.range(0, 20)
              .mapToObj(
                  row ->
                      solver.adapt(
                          "",
                          false,
                          solver.cases().problem(row),
                          solver.cases().solution(row),
                          query))
              .mapToDouble(one -> unhandled(solver, one))
              .min()
              .orElseThrow();
      assertEquals(best, unhandled(solver, answer), 1e-9, "seed " + seed);
      Collections.shuffle(cases, random);
      Collections.shuffle(rules, random);
      assertEquals(
          answer.solution(),
          new Solver(CaseBase.of(VOCABULARY, cases), rules, retrieval).solve(query).solution(),
          "seed " + seed);
    }
  }

  private static double unhandled(Solver solver, Answer answer) {
    return Difference.between(answer.sources().get(0), answer.query(), solver.similarity()).stream()
        .filter(difference -> !difference.handled())
        .mapToDouble(
            difference ->
                1
                    - Similarity.local(
                        new Measure(difference.attribute(), solver.cases()),
                        difference.source(),
                        false,
                        difference.target()))
        .sum();
  }
}
