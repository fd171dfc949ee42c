package org.casewright.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.casewright.rules.compose.Composer;
import org.casewright.rules.compose.Family;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Entailment;
import org.junit.jupiter.api.Test;

class FamilyTest {
  private static final int SEEDS = Integer.getInteger("casewright.seeds", 400) / 10;

  private final Composer composer = new Composer(new Regions(World.VOCABULARY));

  @Test
  void aFamilyRegeneratesItsInputAndNoMemberIsRedundant() {
    Set<Integer> lengths = new HashSet<>();
    for (int seed = 0; seed < SEEDS; seed++) {
      World world = new World(seed, World.GRADE, World.DECISIONS, World.PRICE);
      CaseBase cases = world.cases(seed % 2 * 40);
      CaseMatcher matcher = new CaseMatcher(cases);
      List<Rule> rules = withComposites(world);
      Family family = Family.of(rules, cases, Entailment.STRUCTURAL, Progress.NONE);
      List<String> members = family.members().stream().map(Rule::name).toList();
      assertEquals(rules.size(), members.size() + family.dropped().size());
      for (Family.Derivation derivation : family.dropped()) {
        assertTrue(members.containsAll(derivation.steps().stream().map(Rule::name).toList()));
        assertTrue(
            derivation.steps().isEmpty()
                ? world.extent(derivation.rule()).isEmpty()
                : covers(derivation.steps(), derivation.rule(), world, matcher),
            "seed " + seed + ": " + derivation);
        lengths.add(derivation.steps().size());
      }
      for (Rule member : world.solved == World.PRICE ? List.<Rule>of() : family.members()) {
        List<Rule> others = family.members().stream().filter(other -> other != member).toList();
        List<Rule> needed =
            Stream.concat(
                    Stream.of(member),
                    family.dropped().stream()
                        .filter(one -> !one.steps().isEmpty())
                        .map(Family.Derivation::rule))
                .toList();
        assertFalse(
            needed.stream()
                .allMatch(
                    rule -> chains(others).anyMatch(steps -> covers(steps, rule, world, matcher))),
            "seed " + seed + ": " + member);
      }
    }
    assertEquals(Set.of(0, 1, 2, 3), lengths);
  }

  private List<Rule> withComposites(World world) {
    List<Rule> rules = new ArrayList<>(world.rules(8));
    for (int extra = 0; extra < 8; extra++) {
      composer
          .compose("c" + extra, List.of(world.any(rules), world.any(rules)))
          .rule()
          .ifPresent(rules::add);
    }
    return rules;
  }

  private static Stream<List<Rule>> chains(List<Rule> rules) {
    return Stream.concat(
        rules.stream().map(List::of),
        rules.stream().flatMap(first -> rules.stream().map(second -> List.of(first, second))));
  }

  /** Covering, by trying each solution. */
  private boolean covers(List<Rule> steps, Rule rule, World world, CaseMatcher matcher) {
    World.Extent extent = world.extent(rule);
    Optional<Rule> general = composer.compose("g", steps).rule();
    if (general.isEmpty()
        || !world.extent(general.get()).encloses(extent)
        || matcher.evidence(general.get()).confidence()
            < matcher.evidence(rule).confidence() - 0.05 - 1e-12) {
      return false;
    }
    Description source = world.any(extent.sources());
    Description target = world.any(extent.targets());
    RuleSet covering = World.set(general.get());
    RuleSet covered = World.set(rule);
    return extent.solutions().stream()
        .allMatch(
            solution ->
                World.meaning(World.adapt(covering, source, solution, target))
                    .equals(World.meaning(World.adapt(covered, source, solution, target))));
  }
}
