package org.casewright.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.casewright.rules.analysis.Analyzer;
import org.casewright.rules.analysis.Counterexample;
import org.casewright.rules.analysis.Finding;
import org.casewright.rules.compose.Composition;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Entailment;
import org.junit.jupiter.api.Test;

/** Holds each kind of finding to what firing on every source, solution and target shows. */
class AnalyzerTest {
  private static final int SEEDS = Integer.getInteger("casewright.seeds", 400);

  @Test
  void findsJustTheRulesThatNeverFireOrChangeNothing() {
    Set<String> seen = new HashSet<>();
    for (int seed = 0; seed < 3 * SEEDS; seed++) {
      World world = new World(seed, World.DECISIONS, World.GRADE, World.PRICE);
      Rule rule = world.rule("r");
      World.Extent extent = world.extent(rule);
      List<String> codes = analyse(List.of(rule)).stream().map(Finding::code).toList();
      assertEquals(extent.isEmpty(), codes.contains("never-fires"), rule.toString());
      if (!extent.isEmpty() && world.solved != World.PRICE) {
        assertEquals(
            results(extent).equals(results(extent, rule)),
            codes.contains("changes-nothing"),
            rule.toString());
      }
      seen.addAll(codes);
    }
    assertTrue(seen.containsAll(List.of("never-fires", "changes-nothing")));
  }

  @Test
  void findsJustTheConflictsThatFiringLeavesStandingAndShowsThem() {
    int count = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      World world = new World(seed, World.DECISIONS, World.GRADE);
      List<Rule> rules =
          world.rules(6).stream()
              .map(rule -> rule.withPriority(world.random.nextInt(5) / 4))
              .toList();
      Set<String> expected = new TreeSet<>();
      for (int later = 0; later < rules.size(); later++) {
        for (Rule earlier : rules.subList(0, later)) {
          World.Extent both = world.extent(earlier, rules.get(later));
          if (!both.isEmpty()
              && stands(
                  earlier,
                  rules.get(later),
                  new Counterexample(
                      both.sources().get(0), both.solutions().get(0), both.targets().get(0)))) {
            expected.add(rules.get(later).name() + earlier.name());
          }
        }
      }
      Set<String> found = new TreeSet<>();
      for (Finding finding : withCode(analyse(rules), "conflict")) {
        finding.others().forEach(other -> found.add(finding.rule() + other));
        assertTrue(
            stands(
                named(rules, finding.rule()),
                named(rules, finding.others().get(0)),
                finding.counterexample().get()),
            finding.toString());
      }
      assertEquals(expected, found, "seed " + seed);
      count += found.size();
    }
    assertTrue(count > SEEDS / 2);
  }

  @Test
  void findsJustTheRulesThatAnotherRepeatsOrOverrules() {
    Set<String> seen = new HashSet<>();
    for (int seed = 0; seed < 10 * SEEDS; seed++) {
      World world = new World(seed, World.DECISIONS, World.GRADE);
      Rule general = world.rule("g").withPriority(seed % 3 / 2);
      Rule rule = world.rule("r");
      World.Extent extent = world.extent(rule);
      List<String> codes =
          analyse(List.of(general, rule)).stream()
              .filter(finding -> finding.rule().equals("r"))
              .map(Finding::code)
              .toList();
      boolean enclosed = !extent.isEmpty() && world.extent(general).encloses(extent);
      boolean repeated = codes.contains("duplicate") || codes.contains("subsumed");
      String context = "seed " + seed + ": " + general + " " + rule + codes;
      if (repeated || codes.contains("overruled")) {
        assertTrue(enclosed, context);
        assertEquals(results(extent, general), results(extent, general, rule), context);
      }
      if (enclosed
          && results(extent, general).equals(results(extent, rule))
          && !results(extent).equals(results(extent, rule))
          && World.set(general, rule).clashes().isEmpty()) {
        assertTrue(
            codes.contains(extent.encloses(world.extent(general)) ? "duplicate" : "subsumed"),
            context);
      }
      assertEquals(
          enclosed && general.priority() > 0 && !World.set(general, rule).clashes().isEmpty(),
          codes.contains("overruled"),
          context);
      seen.addAll(codes);
    }
    assertTrue(seen.containsAll(List.of("duplicate", "subsumed", "overruled")));
  }

  @Test
  void findsJustTheRulesThatUndoEachOther() {
    int count = 0;
    for (int seed = 0; seed < SEEDS / 8; seed++) {
      World world = new World(seed, World.GRADE, World.DECISIONS);
      List<Rule> rules =
          world.rules(10).stream()
              .filter(
                  rule ->
                      rule.conditions().stream()
                          .anyMatch(condition -> condition.subject() == Subject.SOLUTION))
              .toList();
      Set<String> found = new TreeSet<>();
      for (Finding finding : withCode(analyse(rules), "cycle")) {
        List<String> names =
            Stream.concat(Stream.of(finding.rule()), finding.others().stream()).toList();
        assertTrue(
            returns(
                names.stream().map(name -> named(rules, name)).toList(),
                finding.counterexample().get()),
            finding.toString());
        found.addAll(names);
      }
      for (Rule first : rules) {
        for (Rule second : rules) {
          boolean undo =
              isCycle(world, first, second)
                  || world.solved == World.GRADE
                      && rules.stream().anyMatch(third -> isCycle(world, first, second, third));
          assertTrue(
              !undo || found.contains(first.name()), "seed " + seed + ": " + first + " " + second);
        }
      }
      count += found.size();
    }
    assertTrue(count > SEEDS / 10, "only " + count);
  }

  @Test
  void stepsConflictJustWhereTheirCompositeDoesNotReplaceThem() {
    Set<Boolean> seen = new HashSet<>();
    for (int seed = 0; seed < SEEDS; seed++) {
      World world = new World(seed, World.DECISIONS, World.GRADE);
      Rule first = world.rule("a");
      Rule second = world.rule("b");
      Optional<Rule> composite = Composition.then(first, second, World.VOCABULARY).rule();
      if (composite.isPresent()
          && !withCode(analyse(List.of(first, second)), "conflict").isEmpty()) {
        boolean replaced = world.extent(composite.get()).encloses(world.extent(first, second));
        assertEquals(
            replaced,
            withCode(analyse(List.of(first, second, composite.get())), "conflict").isEmpty(),
            "seed " + seed);
        seen.add(replaced);
      }
    }
    assertEquals(2, seen.size());
  }

  @Test
  void anAnalysisAfterAnEditEqualsAFreshOne() {
    World world = new World(0, World.DECISIONS);
    Analyzer analyzer = new Analyzer(world.cases(0), Entailment.STRUCTURAL);
    List<Rule> rules = new ArrayList<>(world.rules(20));
    for (int edit = 0; edit < 20; edit++) {
      rules.set(edit, world.rule("r" + edit));
      assertEquals(gist(analyse(rules)), gist(analyzer.analyse(rules, Progress.NONE)));
    }
  }

  private static List<Object> gist(List<Finding> findings) {
    return findings.stream()
        .<Object>map(
            finding -> List.of(finding.code(), finding.rule(), finding.others(), finding.fixes()))
        .toList();
  }

  private static boolean isCycle(World world, Rule... rules) {
    World.Extent all = world.extent(rules);
    return !all.sources().isEmpty()
        && !all.targets().isEmpty()
        && world.solutions.stream()
            .anyMatch(
                solution ->
                    returns(
                        List.of(rules),
                        new Counterexample(all.sources().get(0), solution, all.targets().get(0))));
  }

  private static boolean returns(List<Rule> cycle, Counterexample counterexample) {
    Description solution = counterexample.solution();
    for (Rule rule : cycle) {
      Description next =
          World.adapt(World.set(rule), counterexample.source(), solution, counterexample.target());
      if (next.equals(solution)) {
        return false;
      }
      solution = next;
    }
    return solution.equals(counterexample.solution());
  }

  private static boolean stands(Rule one, Rule other, Counterexample counterexample) {
    return !World.set(one, other)
        .adapt(counterexample.source(), counterexample.solution(), counterexample.target())
        .standing()
        .isEmpty();
  }

  /** Symbolic changes do not depend on the problems, so one pair of them will do. */
  private static List<Object> results(World.Extent extent, Rule... rules) {
    RuleSet set = World.set(rules);
    return extent.solutions().stream()
        .map(
            solution ->
                World.meaning(
                    World.adapt(set, extent.sources().get(0), solution, extent.targets().get(0))))
        .toList();
  }

  private static List<Finding> analyse(List<Rule> rules) {
    return new Analyzer(CaseBase.of(World.VOCABULARY, List.of()), Entailment.STRUCTURAL)
        .analyse(rules, Progress.NONE);
  }

  private static List<Finding> withCode(List<Finding> findings, String code) {
    return findings.stream().filter(finding -> finding.code().equals(code)).toList();
  }

  private static Rule named(List<Rule> rules, String name) {
    return rules.stream().filter(rule -> rule.name().equals(name)).findFirst().get();
  }
}
