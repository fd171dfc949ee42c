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
import org.casewright.rules.logic.RuleOutcome;
import org.casewright.rules.logic.RuleProfile;
import org.casewright.runtime.effects.ConceptLists;
import org.casewright.runtime.effects.Edit;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.regions.Region;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Side;

/**
 * What chains of rules do to a solution, whatever the problems. Many rules do the same to it, so
 * each distinct part is composed and compared once. Safe for any thread.
 */
final class SolutionPaths {
  private static final double CLOSE = 1e-9;

  private final Regions logic;
  private final Composer composer;
  private final Map<List<Object>, SolutionEffect> parts = new ConcurrentHashMap<>();
  private final List<SolutionEffect> partOfRule = new ArrayList<>();
  private final Map<SolutionEffect, BitSet> endings = new ConcurrentHashMap<>();
  private final Map<SolutionEffect, BitSet> leading = new ConcurrentHashMap<>();
  private final Set<SolutionEffect> stated = new LinkedHashSet<>();

  /**
   * A rule's conditions on the solution and its changes, with what has been found out about them.
   */
  static final class SolutionEffect {
    private final RuleProfile profile;
    private final RuleOutcome outcome;

    /** For each numeric solution attribute, the fixed factor and then the fixed amount. */
    private final double[] fixed;

    private final BitSet holders = new BitSet();
    private final Map<SolutionEffect, Optional<SolutionEffect>> followedBy =
        new ConcurrentHashMap<>();
    private final Map<SolutionEffect, Boolean> reaches = new ConcurrentHashMap<>();

    private SolutionEffect(RuleProfile profile, RuleOutcome outcome, double[] fixed) {
      this.fixed = fixed;
      this.profile = profile;
      this.outcome = outcome;
    }

    RuleOutcome outcome() {
      return outcome;
    }

    /** The positions of the rules that have this part. */
    BitSet holders() {
      return holders;
    }
  }

  SolutionPaths(List<RuleProfile> rules, Regions logic) {
    this.logic = logic;
    this.composer = new Composer(logic);
    for (RuleProfile rule : rules) {
      SolutionEffect part = partOf(rule);
      part.holders.set(partOfRule.size());
      partOfRule.add(part);
      stated.add(part);
    }
  }

  SolutionEffect part(int position) {
    return partOfRule.get(position);
  }

  SolutionEffect partOf(RuleProfile rule) {
    List<Condition> conditions =
        rule.rule().conditions().stream()
            .filter(condition -> condition.subject() == Subject.SOLUTION)
            .toList();
    return parts.computeIfAbsent(
        List.of(Set.copyOf(conditions), rule.rule().changes()),
        key -> {
          RuleProfile profile =
              RuleProfile.of(Rule.of("", conditions, rule.rule().changes(), ""), logic);
          return new SolutionEffect(
              profile,
              RuleOutcome.of(profile, profile.footprint(), logic),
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
  boolean reaches(SolutionEffect part, SolutionEffect goal) {
    return part.reaches.computeIfAbsent(
        goal,
        key ->
            goal.profile
                    .footprint()
                    .about(Subject.SOLUTION)
                    .implies(part.profile.footprint().about(Subject.SOLUTION))
                && RuleOutcome.of(part.profile, goal.profile.footprint(), logic)
                    .equals(goal.outcome));
  }

  boolean reaches(List<Integer> steps, SolutionEffect goal) {
    Optional<SolutionEffect> all = Optional.of(part(steps.get(0)));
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
  boolean addsUp(int first, int second, List<Integer> rest, SolutionEffect goal) {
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
  BitSet leadingTo(SolutionEffect goal) {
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
                                                    || !Shift.multiplies(own)
                                                        && own.getClass() == change.getClass()
                                                        && Shift.by(own)
                                                            .equals(Shift.by(change))))));
  }

  /** The rules that can end a chain to the goal: what they add, the goal adds or finds there. */
  BitSet ending(SolutionEffect goal) {
    return endings.computeIfAbsent(
        goal,
        key ->
            holdersOf(
                part -> part.profile.edits().stream().allMatch(edit -> fits(edit, goal.profile))));
  }

  private BitSet holdersOf(Predicate<SolutionEffect> test) {
    BitSet found = new BitSet();
    stated.stream().filter(test).forEach(part -> found.or(part.holders));
    return found;
  }

  private static boolean isClose(double first, double second) {
    return Math.abs(first - second) <= CLOSE * Math.max(1, Math.abs(second));
  }

  private boolean fits(Edit edit, RuleProfile goal) {
    String name = edit.attribute().name();
    List<String> added = goal.edit(name).map(Edit::added).orElse(List.of());
    Optional<Region> before =
        goal.footprint()
            .region(Subject.SOLUTION, name)
            .filter(region -> edit.isOnSet() || added.isEmpty());
    return edit.added().stream()
        .allMatch(
            concept ->
                ConceptLists.entailAll(added, List.of(concept), logic.vocabulary().taxonomy())
                    || before.isPresent()
                        && logic.implies(
                            edit.attribute(), before.get().constraints(), Constraint.has(concept)));
  }
}
