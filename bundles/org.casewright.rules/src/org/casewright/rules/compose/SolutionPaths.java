package org.casewright.rules.compose;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import org.casewright.core.vocabulary.Side;
import org.casewright.rules.Change;
import org.casewright.rules.Condition;
import org.casewright.rules.Constraint;
import org.casewright.rules.Rule;
import org.casewright.rules.Subject;
import org.casewright.rules.effects.Concepts;
import org.casewright.rules.effects.Edit;
import org.casewright.rules.effects.Shift;
import org.casewright.rules.logic.Outcome;
import org.casewright.rules.logic.Profile;
import org.casewright.rules.logic.Region;
import org.casewright.rules.logic.Regions;

/**
 * What chains of rules do to a solution, whatever the problems. Many rules do the same to it, so
 * each distinct part is composed and compared once. Safe for any thread.
 */
final class SolutionPaths {
  private static final double CLOSE = 1e-9;

  private final Regions logic;
  private final Composer composer;
  private final Map<List<Object>, Part> parts = new ConcurrentHashMap<>();
  private final List<Part> partOfRule = new ArrayList<>();
  private final Map<Part, BitSet> endings = new ConcurrentHashMap<>();
  private final Map<Part, BitSet> leading = new ConcurrentHashMap<>();
  private final Set<Part> stated = new LinkedHashSet<>();

  /**
   * A rule's conditions on the solution and its changes, with what has been found out about them.
   */
  static final class Part {
    private final Profile profile;
    private final Outcome outcome;

    /** For each numeric solution attribute, the fixed factor and then the fixed amount. */
    private final double[] fixed;

    private final BitSet holders = new BitSet();
    private final Map<Part, Optional<Part>> followedBy = new ConcurrentHashMap<>();
    private final Map<Part, Boolean> reaches = new ConcurrentHashMap<>();

    private Part(Profile profile, Outcome outcome, double[] fixed) {
      this.fixed = fixed;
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
          return new Part(
              profile,
              Outcome.of(profile, profile.footprint(), logic),
              logic.vocabulary().attributes(Side.SOLUTION).stream()
                  .filter(attribute -> attribute.kind().isRanged())
                  .map(attribute -> profile.shifts(attribute.name()))
                  .flatMapToDouble(
                      shifts ->
                          DoubleStream.of(
                              ShiftSequence.fixed(shifts, true),
                              ShiftSequence.fixed(shifts, false)))
                  .toArray());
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

  /**
   * Whether the steps' fixed factors and amounts come to the goal's. Fitted numbers are nearly all
   * different, so this arithmetic must turn most chains away before any is composed.
   */
  boolean addsUp(int first, int second, List<Integer> rest, Part goal) {
    for (int at = 0; at < goal.fixed.length; at += 2) {
      double factor = part(first).fixed[at];
      double amount = part(first).fixed[at + 1];
      for (int i = -1; i < rest.size(); i++) {
        double[] next = part(i < 0 ? second : rest.get(i)).fixed;
        factor *= next[at];
        amount = amount * next[at] + next[at + 1];
      }
      if (!isClose(factor, goal.fixed[at]) || !isClose(amount, goal.fixed[at + 1])) {
        return false;
      }
    }
    return true;
  }

  /** The rules that can be in a chain to the goal: what they compute with, the goal does too. */
  BitSet leadingTo(Part goal) {
    return leading.computeIfAbsent(
        goal,
        key ->
            holdersOf(
                part ->
                    part.profile.shifts().stream()
                        .allMatch(
                            change ->
                                Shift.by(change).isEmpty()
                                    || goal.profile.shifts().stream()
                                        .anyMatch(
                                            own ->
                                                own.equals(change)
                                                    || own instanceof Change.PerUnit
                                                        && change instanceof Change.PerUnit
                                                        && Shift.by(own)
                                                            .equals(Shift.by(change))))));
  }

  /** The rules that can end a chain to the goal: what they add, the goal adds or finds there. */
  BitSet ending(Part goal) {
    return endings.computeIfAbsent(
        goal,
        key ->
            holdersOf(
                part -> part.profile.edits().stream().allMatch(edit -> fits(edit, goal.profile))));
  }

  private BitSet holdersOf(Predicate<Part> test) {
    BitSet found = new BitSet();
    stated.stream().filter(test).forEach(part -> found.or(part.holders));
    return found;
  }

  private static boolean isClose(double first, double second) {
    return Math.abs(first - second) <= CLOSE * Math.max(1, Math.abs(second));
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
