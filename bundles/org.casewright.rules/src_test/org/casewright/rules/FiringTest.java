package org.casewright.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.casewright.rules.compose.Composition;
import org.casewright.runtime.firing.Adaptation;
import org.casewright.runtime.firing.Clash;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.junit.jupiter.api.Test;

class FiringTest {
  private static final Description SMALL = problem("red", 1);
  private static final Description LARGE = problem("blue", 5);
  private static final Condition TO_LARGE =
      new Condition(Subject.TARGET, "size", new Constraint.Within(Range.atLeast(4)));

  @Test
  void firesJustWhereTheConditionsHoldWhateverTheOrderOfTheRules() {
    for (int seed = 0; seed < 150; seed++) {
      World world = new World(seed, World.DECISIONS, World.GRADE, World.PRICE);
      List<Rule> rules =
          new ArrayList<>(
              world.rules(8).stream()
                  .map(rule -> rule.withPriority(world.random.nextInt(2)))
                  .toList());
      RuleSet set = new RuleSet(World.VOCABULARY, rules);
      Collections.shuffle(rules, world.random);
      RuleSet renamed =
          new RuleSet(
              World.VOCABULARY,
              IntStream.range(0, rules.size())
                  .mapToObj(i -> rules.get(i).withName("s" + i))
                  .toList());
      for (int trial = 0; trial < 20; trial++) {
        Description source = world.any(World.PROBLEMS);
        Description solution = world.any(world.solutions);
        Description target = world.any(World.PROBLEMS);
        Adaptation adapted = set.adapt(source, solution, target);
        for (Rule rule : rules) {
          boolean fires =
              World.accepts(rule, Subject.SOURCE, source)
                  && World.accepts(rule, Subject.SOLUTION, solution)
                  && World.accepts(rule, Subject.TARGET, target);
          assertEquals(fires, adapted.fired().contains(rule), rule.toString());
          assertEquals(fires, adapted.whyNot(rule).isEmpty(), rule.toString());
        }
        assertEquals(
            World.meaning(adapted.solution()),
            World.meaning(World.adapt(renamed, source, solution, target)),
            "seed " + seed);
      }
    }
  }

  @Test
  void aClashGoesToPriorityThenSpecificityThenConfidence() {
    Rule toY = grade("toY", "y");
    Rule toZ = grade("toZ", "z");
    Rule specific = grade("specific", "z", TO_LARGE);
    assertEquals("y", graded(toY.withPriority(1), specific));
    assertEquals(
        "z",
        graded(toY.withEvidence(new Evidence(10, 10)), specific.withEvidence(new Evidence(10, 1))));
    assertEquals(
        "y", graded(toY.withEvidence(new Evidence(10, 9)), toZ.withEvidence(new Evidence(10, 8))));
    assertEquals("x", graded(toY, toZ));
    Adaptation stuck = World.set(toY, toZ).adapt(SMALL, grade("x"), LARGE);
    assertEquals(
        List.of("toY and toZ clash on grade, so neither changes it."),
        stuck.standing().stream().map(Clash::describe).toList());
    assertEquals(List.of(), stuck.applied());
  }

  @Test
  void aTableOfMembersDoesWhatTwoRulesForEachMemberDo() {
    for (int seed = 0; seed < 40; seed++) {
      Random random = new Random(seed);
      boolean adds = seed % 2 == 0;
      Map<String, Double> entries = new HashMap<>();
      List<Rule> steps = new ArrayList<>();
      for (String color : List.of("warm", "red", "orange", "blue")) {
        if (random.nextInt(3) > 0) {
          double size = 0.5 + random.nextDouble();
          entries.put(color, size);
          steps.add(
              step(
                      Constraint.lacks(color),
                      Constraint.has(color),
                      adds ? new Change.Amount("price", size) : new Change.Factor("price", size))
                  .withName("to " + color));
          steps.add(
              step(
                      Constraint.has(color),
                      Constraint.lacks(color),
                      adds
                          ? new Change.Amount("price", -size)
                          : new Change.Factor("price", 1 / size))
                  .withName("from " + color));
        }
      }
      Change.BySymbol table =
          adds
              ? new Change.AmountTable("price", "color", entries)
              : new Change.FactorTable("price", "color", entries);
      RuleSet one = World.set(changing("table", table.forEachMember()));
      RuleSet many = new RuleSet(World.VOCABULARY, steps);
      for (Description source : World.PROBLEMS) {
        for (Description target : World.PROBLEMS) {
          assertEquals(
              many.adapt(source, price(100), target).solution().number("price"),
              one.adapt(source, price(100), target).solution().number("price"),
              1e-9,
              entries + " from " + source + " to " + target);
        }
      }
    }
  }

  private static Rule step(Constraint from, Constraint to, Change change) {
    return Rule.of(
        "",
        List.of(
            new Condition(Subject.SOURCE, "color", from),
            new Condition(Subject.TARGET, "color", to)),
        List.of(change),
        "");
  }

  @Test
  void factorsMultiplyAndThenAmountsAdd() {
    RuleSet rules =
        World.set(
            changing("a", new Change.Amount("price", 10)),
            changing("b", new Change.Ratio("price", "size", 1)),
            changing("c", new Change.PerUnit("price", 3, "size")),
            changing(
                "d", new Change.FactorTable("price", "color", Map.of("warm", 4.0, "blue", 2.0))),
            changing(
                "e",
                new Change.FactorCurve(
                    "price", "size", List.of(new Change.Knot(2, 1), new Change.Knot(8, 3)))));
    Adaptation adapted = rules.adapt(SMALL, price(100), LARGE);
    assertEquals(100 * 5 * 0.5 * 2 + 10 + 3 * 4, adapted.solution().number("price"));
    assertEquals(Set.of("size", "color"), adapted.handled());
    assertEquals("multiply price by 5", adapted.effect(rules.rules().get(1)));
  }

  @Test
  void aCompositeTakesThePlaceOfItsSteps() {
    Rule first = changing("first", new Change.Factor("price", 2));
    Rule second = changing("second", new Change.Amount("price", 1));
    Rule both = Composition.then(first, second, World.VOCABULARY).rule().get();
    Adaptation adapted = World.set(first, second, both).adapt(SMALL, price(10), LARGE);
    assertEquals(21, adapted.solution().number("price"));
    assertEquals(List.of(both), adapted.applied());
  }

  @Test
  void removingADecisionLeavesItsClassOnlyIfTheRuleAsksForIt() {
    List<Change> remove = List.of(new Change.Remove(Attribute.DECISIONS, "Partial"));
    Description partial =
        Description.EMPTY.with(Attribute.DECISIONS, Symbols.of("Partial", "Chemo"));
    Rule keeping =
        Rule.of(
            "r",
            List.of(
                new Condition(Subject.SOLUTION, Attribute.DECISIONS, Constraint.has("Surgery"))),
            remove,
            "");
    assertEquals(
        "Chemo",
        World.adapt(World.set(Rule.of("r", List.of(), remove, "")), SMALL, partial, LARGE)
            .describe(World.VOCABULARY));
    assertEquals(
        "Chemo, Surgery",
        World.adapt(World.set(keeping), SMALL, partial, LARGE).describe(World.VOCABULARY));
  }

  @Test
  void namesUnknownAndStraddlingValues() {
    Rule rule = grade("r", "y", TO_LARGE);
    RuleSet rules = World.set(rule);
    assertEquals(
        "[size is unknown in the target, but the rule needs size >= 4]",
        rules.adapt(SMALL, grade("x"), Description.EMPTY).whyNot(rule).toString());
    assertEquals(
        "[the target has size in [3, 6), which straddles the cut, but the rule needs size >= 4]",
        rules
            .adapt(SMALL, grade("x"), LARGE.with("size", Range.from(3, 6)))
            .whyNot(rule)
            .toString());
  }

  private static String graded(Rule... rules) {
    return World.adapt(World.set(rules), SMALL, grade("x"), LARGE)
        .symbols("grade")
        .get()
        .toString();
  }

  private static Rule grade(String name, String value, Condition... conditions) {
    return Rule.of(name, List.of(conditions), List.of(new Change.Add("grade", value)), "");
  }

  private static Rule changing(String name, Change change) {
    return Rule.of(name, List.of(), List.of(change), "");
  }

  private static Description grade(String value) {
    return Description.EMPTY.with("grade", Symbols.of(value));
  }

  private static Description price(double value) {
    return Description.EMPTY.with("price", Range.point(value));
  }

  private static Description problem(String color, double size) {
    return Description.EMPTY.with("color", Symbols.of(color)).with("size", Range.point(size));
  }
}
