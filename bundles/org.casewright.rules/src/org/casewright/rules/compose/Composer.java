package org.casewright.rules.compose;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.casewright.rules.logic.RuleProfile;
import org.casewright.rules.logic.Simplifier;
import org.casewright.runtime.regions.Footprint;
import org.casewright.runtime.regions.Region;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Vocabulary;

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
      RuleProfile composite = RuleProfile.of(steps.get(0), logic);
      for (Rule step : steps.subList(1, steps.size())) {
        composite = join(composite, RuleProfile.of(step, logic));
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
    } catch (CompositionException refusal) {
      return new Composition(Optional.empty(), refusal.reason());
    }
  }

  /** The composite without tidying, for a search. */
  Optional<RuleProfile> then(RuleProfile first, RuleProfile second) {
    try {
      return Optional.of(join(first, second));
    } catch (CompositionException refusal) {
      return Optional.empty();
    }
  }

  private RuleProfile join(RuleProfile first, RuleProfile second) throws CompositionException {
    for (RuleProfile step : List.of(first, second)) {
      if (step.footprint().isEmpty()) {
        throw new CompositionException(() -> step.name() + " can never fire.");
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
    RuleProfile composite =
        RuleProfile.of(
            Rule.of(first.name() + " then " + second.name(), conditions, changes, ""), logic);
    if (composite.footprint().isEmpty()) {
      throw new CompositionException(
          () ->
              "No solution that "
                  + first.name()
                  + " accepts is sure to meet the conditions of "
                  + second.name()
                  + " afterwards.");
    }
    return composite;
  }

  private void requireIntermediate(RuleProfile first, RuleProfile second)
      throws CompositionException {
    Footprint print = first.footprint();
    for (int position = 0; position < print.size(); position++) {
      Region ends = print.regionAt(position);
      Optional<Region> starts =
          print.subjectAt(position) == Subject.TARGET
              ? second.footprint().region(print.slotAt(position) - 1)
              : Optional.empty();
      if (starts.isPresent() && logic.meet(ends, starts.get()).isEmpty()) {
        throw new CompositionException(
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
    return new RuleWords(vocabulary).demands(region);
  }

  private static Set<String> solutionAttributes(RuleProfile first, RuleProfile second) {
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
