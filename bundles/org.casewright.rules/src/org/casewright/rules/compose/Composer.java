package org.casewright.rules.compose;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.casewright.core.vocabulary.Attribute;
import org.casewright.core.vocabulary.Vocabulary;
import org.casewright.rules.Change;
import org.casewright.rules.Condition;
import org.casewright.rules.Rule;
import org.casewright.rules.Subject;
import org.casewright.rules.Words;
import org.casewright.rules.logic.Footprint;
import org.casewright.rules.logic.Profile;
import org.casewright.rules.logic.Region;
import org.casewright.rules.logic.Regions;
import org.casewright.rules.logic.Simplifier;

/**
 * Composes rules attribute by attribute. Wherever a composite fires, some intermediate problem lets
 * its steps fire in turn, and they give the same solution.
 */
public final class Composer {
  private final Regions logic;
  private final Vocabulary vocabulary;
  private final Simplifier simplifier;

  public Composer(Regions logic) {
    this.logic = logic;
    this.vocabulary = logic.vocabulary();
    this.simplifier = new Simplifier(logic);
  }

  public Composition compose(String name, List<Rule> steps) {
    try {
      Profile composite = Profile.of(steps.get(0), logic);
      for (Rule step : steps.subList(1, steps.size())) {
        composite = join(composite, Profile.of(step, logic));
      }
      Rule rule = composite.rule();
      // In the steps' order, each replacement still reads as one.
      List<Change> stated = steps.stream().flatMap(step -> step.changes().stream()).toList();
      List<Change> changes =
          rule.changes().stream()
              .sorted(
                  Comparator.comparingInt(
                      change -> stated.contains(change) ? stated.indexOf(change) : stated.size()))
              .toList();
      String explanation =
          steps.stream()
              .map(Rule::explanation)
              .filter(text -> !text.isBlank())
              .distinct()
              .collect(Collectors.joining(" "));
      return new Composition(
          Optional.of(
              new Rule(
                  name,
                  simplifier.simplify(rule.conditions(), changes),
                  changes,
                  explanation,
                  0,
                  Optional.empty(),
                  false,
                  steps.stream().map(Rule::name).toList())),
          "");
    } catch (Refusal refusal) {
      return new Composition(Optional.empty(), refusal.reason());
    }
  }

  /** The composite without tidying, for a search. */
  Optional<Profile> then(Profile first, Profile second) {
    try {
      return Optional.of(join(first, second));
    } catch (Refusal refusal) {
      return Optional.empty();
    }
  }

  private Profile join(Profile first, Profile second) throws Refusal {
    for (Profile step : List.of(first, second)) {
      if (step.footprint().isEmpty()) {
        throw new Refusal(() -> step.name() + " can never fire.");
      }
    }
    requireIntermediate(first, second);
    List<Condition> conditions = new ArrayList<>();
    for (Condition condition : first.rule().conditions()) {
      if (condition.subject() != Subject.TARGET || !second.mentions(condition.attribute())) {
        conditions.add(condition);
      }
    }
    for (Condition condition : second.rule().conditions()) {
      if (condition.subject() == Subject.TARGET
          || condition.subject() == Subject.SOURCE && !first.mentions(condition.attribute())) {
        conditions.add(condition);
      }
    }
    List<Change> changes = new ArrayList<>();
    for (String name : solutionAttributes(first, second)) {
      Attribute attribute = vocabulary.attribute(name);
      if (first.shifts(name).isEmpty() && second.shifts(name).isEmpty()) {
        new EditSequence(logic, attribute, first, second).addTo(conditions, changes);
      } else {
        new ShiftSequence(logic, attribute, first, second).addTo(conditions, changes);
      }
    }
    Profile composite =
        Profile.of(
            Rule.of(first.name() + " then " + second.name(), conditions, changes, ""), logic);
    if (composite.footprint().isEmpty()) {
      throw new Refusal(
          () ->
              "No solution that "
                  + first.name()
                  + " accepts is sure to meet the conditions of "
                  + second.name()
                  + " afterwards.");
    }
    return composite;
  }

  private void requireIntermediate(Profile first, Profile second) throws Refusal {
    Footprint print = first.footprint();
    for (int position = 0; position < print.size(); position++) {
      Region ends = print.regionAt(position);
      Optional<Region> starts =
          print.subjectAt(position) == Subject.TARGET
              ? second.footprint().region(print.slotAt(position) - 1)
              : Optional.empty();
      if (starts.isPresent() && logic.meet(ends, starts.get()).isEmpty()) {
        throw new Refusal(
            () ->
                first.name()
                    + " ends with "
                    + describe(ends)
                    + ", but "
                    + second.name()
                    + " starts from "
                    + describe(starts.get())
                    + ".");
      }
    }
  }

  private String describe(Region region) {
    return new Words(vocabulary).demands(region);
  }

  private static Set<String> solutionAttributes(Profile first, Profile second) {
    Set<String> names = new TreeSet<>();
    first.rule().changes().forEach(change -> names.add(change.attribute()));
    second.rule().changes().forEach(change -> names.add(change.attribute()));
    for (Condition condition : second.rule().conditions()) {
      if (condition.subject() == Subject.SOLUTION) {
        names.add(condition.attribute());
      }
    }
    return names;
  }
}
