package org.casewright.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.casewright.rules.analysis.Analyzer;
import org.casewright.rules.analysis.Finding;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Severity;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.effects.ConceptLists;
import org.casewright.runtime.firing.Clash;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Entailment;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

/** Holds the findings on inconsistent solutions to what firing on every solution shows. */
class ConsistencyTest {
  private static final List<String> TREATMENTS = List.of("Partial", "Radical", "Surgery", "Chemo");
  private static final List<Set<String>> GROUPS =
      List.of(Set.of("Partial", "Radical"), Set.of("Surgery", "Chemo"), Set.of("Radical", "Chemo"));

  @Test
  void findsJustTheRulesThatSpoilASoundSolution() {
    Set<Severity> seen = new HashSet<>();
    for (int seed = 0; seed < 1500; seed++) {
      World world = new World(seed, World.DECISIONS);
      Taxonomy taxonomy = taxonomy(world);
      Rule drawn = world.rule("r");
      List<Change> changes = new ArrayList<>(drawn.changes());
      if (world.random.nextInt(4) == 0) {
        changes.add(new Change.Add(Attribute.DECISIONS, world.any(TREATMENTS)));
      }
      Rule rule = Rule.of("r", drawn.conditions(), changes, "Because.");
      List<Symbols> results = results(world, taxonomy, rule);
      if (!results.isEmpty()) {
        long spoiled =
            results.stream()
                .filter(
                    result -> !isSound(result, taxonomy) || keepsRemoved(result, rule, taxonomy))
                .count();
        List<Severity> found =
            findings(taxonomy, rule).stream()
                .map(finding -> finding.diagnostic().severity())
                .toList();
        String context = "seed " + seed + ": " + rule + taxonomy.disjointGroups() + found;
        assertEquals(spoiled > 0, !found.isEmpty(), context);
        assertEquals(spoiled == results.size(), found.contains(Severity.ERROR), context);
        seen.addAll(found);
      }
    }
    assertEquals(Set.of(Severity.ERROR, Severity.WARNING), seen);
  }

  @Test
  void findsJustTheSoundRulesThatSpoilASolutionTogether() {
    int count = 0;
    for (int seed = 0; seed < 6000; seed++) {
      World world = new World(seed, World.DECISIONS);
      Taxonomy taxonomy = taxonomy(world);
      Rule first = guarded(world.rule("a"), taxonomy);
      Rule second = guarded(world.rule("b"), taxonomy);
      List<Symbols> results = results(world, taxonomy, first, second);
      if (!results.isEmpty()
          && findings(taxonomy, first).isEmpty()
          && findings(taxonomy, second).isEmpty()) {
        boolean spoiled = results.stream().anyMatch(result -> !isSound(result, taxonomy));
        assertEquals(
            spoiled,
            !findings(taxonomy, first, second).isEmpty(),
            "seed " + seed + ": " + first + second + taxonomy.disjointGroups());
        count += spoiled ? 1 : 0;
      }
    }
    assertTrue(count > 10, "only " + count);
  }

  @Test
  void judgesRulesOnSoundSolutionsAlone() {
    int excused = 0;
    for (int seed = 0; seed < 3000; seed++) {
      World world = new World(seed, World.DECISIONS);
      Taxonomy taxonomy = taxonomy(world);
      Rule first = world.rule("a");
      Rule second = world.rule("b");
      Set<String> found =
          analyse(taxonomy, first, second).stream()
              .map(finding -> finding.rule() + " " + finding.code())
              .collect(Collectors.toSet());
      boolean clash = World.set(first, second).clashes().stream().anyMatch(Clash::stands);
      boolean meet = !results(world, taxonomy, first, second).isEmpty();
      assertEquals(
          results(world, taxonomy, first).isEmpty(),
          found.contains("a never-fires"),
          "seed " + seed);
      assertEquals(clash && meet, found.contains("b conflict"), "seed " + seed);
      excused += clash && !meet ? 1 : 0;
    }
    assertTrue(excused > 0);
  }

  private static Taxonomy taxonomy(World world) {
    return new Taxonomy(
        Map.of(
            "red",
            List.of("warm"),
            "orange",
            List.of("warm"),
            "Partial",
            List.of("Surgery"),
            "Radical",
            List.of("Surgery")),
        List.of(world.any(GROUPS)));
  }

  /** The rule, asking that the solution lack whatever excludes an addition. */
  private static Rule guarded(Rule rule, Taxonomy taxonomy) {
    List<Condition> conditions = new ArrayList<>(rule.conditions());
    for (Change change : rule.changes()) {
      TREATMENTS.stream()
          .filter(
              other ->
                  change instanceof Change.Add add && taxonomy.areDisjoint(add.concept(), other))
          .forEach(
              other ->
                  conditions.add(
                      new Condition(
                          Subject.SOLUTION, Attribute.DECISIONS, Constraint.lacks(other))));
    }
    return Rule.of(rule.name(), conditions, rule.changes(), rule.explanation());
  }

  /**
   * What the rules make of each sound solution, stated without repetition, on which they all fire.
   */
  private static List<Symbols> results(World world, Taxonomy taxonomy, Rule... rules) {
    World.Extent extent = world.extent(rules);
    if (extent.isEmpty()) {
      return List.of();
    }
    RuleSet set = new RuleSet(vocabulary(taxonomy), List.of(rules));
    return extent.solutions().stream()
        .filter(solution -> isSound(decisions(solution), taxonomy))
        .filter(
            solution ->
                ConceptLists.mostSpecific(decisions(solution).names(), taxonomy).size()
                    == decisions(solution).names().size())
        .map(
            solution ->
                decisions(
                    World.adapt(set, extent.sources().get(0), solution, extent.targets().get(0))))
        .toList();
  }

  private static Symbols decisions(Description solution) {
    return solution.symbols(Attribute.DECISIONS).orElse(Symbols.NONE);
  }

  private static boolean isSound(Symbols solution, Taxonomy taxonomy) {
    return !taxonomy.closure(solution).containsAll(taxonomy.disjointGroups().get(0));
  }

  private static boolean keepsRemoved(Symbols result, Rule rule, Taxonomy taxonomy) {
    return rule.changes().stream()
        .anyMatch(
            change ->
                change instanceof Change.Remove remove
                    && taxonomy.entails(result, remove.concept()));
  }

  private static Vocabulary vocabulary(Taxonomy taxonomy) {
    return new Vocabulary(World.VOCABULARY.attributes(), taxonomy);
  }

  private static List<Finding> findings(Taxonomy taxonomy, Rule... rules) {
    return analyse(taxonomy, rules).stream()
        .filter(finding -> finding.code().equals("inconsistent-solution"))
        .toList();
  }

  private static List<Finding> analyse(Taxonomy taxonomy, Rule... rules) {
    return new Analyzer(CaseBase.of(vocabulary(taxonomy), List.of()), Entailment.STRUCTURAL)
        .analyse(List.of(rules), Progress.NONE);
  }
}
