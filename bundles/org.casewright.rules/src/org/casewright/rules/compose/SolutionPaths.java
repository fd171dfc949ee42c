package org.casewright.rules.compose;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.casewright.rules.Condition;
import org.casewright.rules.Constraint;
import org.casewright.rules.Rule;
import org.casewright.rules.Subject;
import org.casewright.rules.effects.Concepts;
import org.casewright.rules.effects.Edit;
import org.casewright.rules.logic.Outcome;
import org.casewright.rules.logic.Profile;
import org.casewright.rules.logic.Region;
import org.casewright.rules.logic.Regions;

/**
 * What chains of rules do to a solution, whatever the problems. Many rules do the same to it, so
 * each distinct part is composed and compared once. Safe for any thread.
 */
final class SolutionPaths {
  private final Regions logic;
  private final Composer composer;
  private final Map<List<Object>, Part> parts = new ConcurrentHashMap<>();
  private final List<Part> partOfRule = new ArrayList<>();
  private final Map<Part, BitSet> endings = new ConcurrentHashMap<>();
  private final Set<Part> stated = new LinkedHashSet<>();

  /**
   * A rule's conditions on the solution and its changes, with what has been found out about them.
   */
  static final class Part {
    private final Profile profile;
    private final Outcome outcome;
    private final BitSet holders = new BitSet();
    private final Map<Part, Optional<Part>> followedBy = new ConcurrentHashMap<>();
    private final Map<Part, Boolean> reaches = new ConcurrentHashMap<>();

    private Part(Profile profile, Outcome outcome) {
      this.profile = profile;
      this.outcome = outcome;
    }

    Outcome outcome() {
      return outcome;
    }

    /** The positions of the rules that have this part. */
    BitSet holders() {
      return holders;
    }
  }

  SolutionPaths(List<Profile> rules, Regions logic) {
    this.logic = logic;
    this.composer = new Composer(logic);
    for (Profile rule : rules) {
      Part part = partOf(rule);
      part.holders.set(partOfRule.size());
      partOfRule.add(part);
      stated.add(part);
    }
  }

  Part part(int position) {
    return partOfRule.get(position);
  }

  Part partOf(Profile rule) {
    List<Condition> conditions =
        rule.rule().conditions().stream()
            .filter(condition -> condition.subject() == Subject.SOLUTION)
            .toList();
    return parts.computeIfAbsent(
        List.of(Set.copyOf(conditions), rule.rule().changes()),
        key -> {
          Profile profile = Profile.of(Rule.of("", conditions, rule.rule().changes(), ""), logic);
          return new Part(profile, Outcome.of(profile, profile.footprint(), logic));
        });
  }

  /** Whether the part accepts each solution that the goal does, and makes the same of it. */
  boolean reaches(Part part, Part goal) {
    return part.reaches.computeIfAbsent(
        goal,
        key ->
            goal.profile
                    .footprint()
                    .about(Subject.SOLUTION)
                    .implies(part.profile.footprint().about(Subject.SOLUTION))
                && Outcome.of(part.profile, goal.profile.footprint(), logic).equals(goal.outcome));
  }

  boolean reaches(List<Integer> steps, Part goal) {
    Optional<Part> all = Optional.of(part(steps.get(0)));
    for (int step : steps.subList(1, steps.size())) {
      all =
          all.flatMap(
              first ->
                  first.followedBy.computeIfAbsent(
                      part(step),
                      second -> composer.then(first.profile, second.profile).map(this::partOf)));
    }
    return all.isPresent() && reaches(all.get(), goal);
  }

  /** The rules that can end a chain to the goal: what they add, the goal adds or finds there. */
  BitSet ending(Part goal) {
    return endings.computeIfAbsent(
        goal,
        key -> {
          BitSet found = new BitSet();
          stated.stream()
              .filter(
                  part -> part.profile.edits().stream().allMatch(edit -> fits(edit, goal.profile)))
              .forEach(part -> found.or(part.holders));
          return found;
        });
  }

  private boolean fits(Edit edit, Profile goal) {
    String name = edit.attribute().name();
    List<String> added = goal.edit(name).map(Edit::added).orElse(List.of());
    Optional<Region> before =
        goal.footprint()
            .region(Subject.SOLUTION, name)
            .filter(region -> edit.isOnSet() || added.isEmpty());
    return edit.added().stream()
        .allMatch(
            concept ->
                Concepts.entailAll(added, List.of(concept), logic.vocabulary().taxonomy())
                    || before.isPresent()
                        && logic.implies(
                            edit.attribute(), before.get().constraints(), Constraint.has(concept)));
  }
}
