package org.casewright.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import org.casewright.rules.compose.Composer;
import org.casewright.rules.compose.Composition;
import org.casewright.runtime.firing.Adaptation;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.junit.jupiter.api.Test;

class CompositionTest {
  private static final int SEEDS = Integer.getInteger("casewright.seeds", 2000);

  @Test
  void whereverACompositeFiresItsStepsLeadToTheSameSolution() {
    Composer composer = new Composer(new Regions(World.VOCABULARY));
    int composed = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      World world = new World(seed, World.DECISIONS, World.DECISIONS, World.GRADE, World.PRICE);
      List<Rule> steps = world.rules(2);
      Optional<Rule> composite = composer.compose("c", steps).rule();
      if (composite.isPresent()) {
        composed++;
        verify(
            world,
            steps.get(0),
            steps.get(1),
            composite.get(),
            "seed " + seed + ": " + steps + " gave " + composite.get());
      }
    }
    assertTrue(composed > SEEDS / 3, "only " + composed);
  }

  @Test
  void takesTheFirstSourceAndTheLastTarget() {
    Rule up = sized("up", Range.below(2), Range.from(2, 4), new Change.Add("grade", "y"));
    Rule higher = sized("higher", Range.below(4), Range.atLeast(4), new Change.Add("grade", "z"));
    assertEquals(
        "When size goes from < 2 to >= 4, set grade to z.",
        new RuleWords(World.VOCABULARY)
            .rule(Composition.then(up, higher, World.VOCABULARY).rule().get()));
    assertEquals(
        "higher ends with size >= 4, but up starts from size < 2.",
        Composition.then(higher, up, World.VOCABULARY).reason());
  }

  @Test
  void refusesAChangePerUnitOverAnUndeterminedValue() {
    Rule up = sized("up", Range.below(2), Range.from(2, 4), new Change.PerUnit("price", 5, "size"));
    Rule steeper =
        sized(
            "steeper", Range.from(2, 4), Range.atLeast(4), new Change.PerUnit("price", 9, "size"));
    Rule alike =
        sized("alike", Range.from(2, 4), Range.atLeast(4), new Change.PerUnit("price", 5, "size"));
    assertEquals(
        "up changes price according to size, whose value between the steps is undetermined.",
        Composition.then(up, steeper, World.VOCABULARY).reason());
    assertEquals(
        up.changes(), Composition.then(up, alike, World.VOCABULARY).rule().get().changes());
  }

  private static void verify(World world, Rule first, Rule second, Rule composite, String context) {
    World.Extent extent = world.extent(composite);
    List<Description> middles =
        World.PROBLEMS.stream()
            .filter(
                one ->
                    World.accepts(first, Subject.TARGET, one)
                        && World.accepts(second, Subject.SOURCE, one))
            .toList();
    RuleSet early = World.set(first);
    RuleSet late = World.set(second);
    RuleSet whole = World.set(composite);
    // A problem's part is the same for each solution, so one pair of problems for each will do.
    for (Description solution : extent.isEmpty() ? List.<Description>of() : extent.solutions()) {
      Description source = world.any(extent.sources());
      Description target = world.any(extent.targets());
      Object expected = World.meaning(World.adapt(whole, source, solution, target));
      assertTrue(
          middles.stream()
              .anyMatch(
                  middle -> {
                    Adaptation one = early.adapt(source, solution, middle);
                    Adaptation two = late.adapt(middle, one.solution(), target);
                    return !one.fired().isEmpty()
                        && !two.fired().isEmpty()
                        && World.meaning(two.solution()).equals(expected);
                  }),
          () -> context + " on " + solution);
    }
    assertTrue(
        extent.sources().stream().allMatch(source -> World.accepts(first, Subject.SOURCE, source)),
        context);
    assertTrue(
        extent.targets().stream().allMatch(target -> World.accepts(second, Subject.TARGET, target)),
        context);
  }

  private static Rule sized(String name, Range from, Range to, Change change) {
    return Rule.of(
        name,
        List.of(
            new Condition(Subject.SOURCE, "size", new Constraint.Within(from)),
            new Condition(Subject.TARGET, "size", new Constraint.Within(to))),
        List.of(change),
        "");
  }
}
