package org.casewright.rules.analysis;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.casewright.rules.logic.RuleProfile;
import org.casewright.runtime.effects.Edit;
import org.casewright.runtime.regions.Footprint;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Matcher;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Finds a solution that some rules change one after the other, and then restore. */
final class RoundTrips {
  /**
   * Beyond so many decisions, each combination of which would be tried, the rest count as present.
   */
  private static final int MOST_DOUBTFUL = 8;

  private final Vocabulary vocabulary;
  private final Matcher matcher;
  private final Map<List<Object>, Optional<Description>> known = new HashMap<>();

  RoundTrips(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    this.matcher = new Matcher(vocabulary);
  }

  Optional<Description> start(List<RuleProfile> steps) {
    return known.computeIfAbsent(
        steps.stream().map(RoundTrips::solutionPart).toList(), key -> search(steps));
  }

  /** All of a rule that decides its part in a trip. */
  static Object solutionPart(RuleProfile step) {
    return List.of(demands(step), step.rule().changes());
  }

  /**
   * A trip ends with what the steps leave behind, so only what they ask for and leave alone is
   * open.
   */
  private Optional<Description> search(List<RuleProfile> steps) {
    Map<String, Value> singles = new LinkedHashMap<>();
    steps.stream()
        .map(step -> step.footprint().about(Subject.SOLUTION))
        .reduce(Footprint::meet)
        .get()
        .example(Subject.SOLUTION)
        .values()
        .forEach(singles::put);
    Set<Change.Add> asked = new LinkedHashSet<>();
    for (Condition demand : steps.stream().flatMap(step -> demands(step).stream()).toList()) {
      if (vocabulary.attribute(demand.attribute()).kind() == Kind.SET) {
        singles.put(demand.attribute(), Symbols.NONE);
        if (demand.constraint() instanceof Constraint.AnyOf any) {
          any.concepts().stream()
              .filter(concept -> !isRemoved(demand.attribute(), concept, steps))
              .forEach(concept -> asked.add(new Change.Add(demand.attribute(), concept)));
        }
      }
    }
    List<Change.Add> open = List.copyOf(asked);
    for (int absent = 0; absent < 1 << Math.min(open.size(), MOST_DOUBTFUL); absent++) {
      Description solution = new Description(singles);
      for (int i = 0; i < open.size(); i++) {
        Change.Add one = open.get(i);
        boolean isPresent = i >= MOST_DOUBTFUL || (absent >> i & 1) == 0;
        solution =
            isPresent
                ? solution.with(
                    one.attribute(),
                    solution.symbols(one.attribute()).get().with(List.of(one.concept())))
                : solution;
      }
      for (RuleProfile step : steps) {
        solution = edited(step, solution);
      }
      if (returns(steps, solution)) {
        return Optional.of(solution);
      }
    }
    return Optional.empty();
  }

  private boolean isRemoved(String attribute, String concept, List<RuleProfile> steps) {
    return steps.stream()
        .anyMatch(
            step ->
                step.edit(attribute)
                    .filter(edit -> edit.removes(concept, vocabulary.taxonomy()))
                    .isPresent());
  }

  private boolean returns(List<RuleProfile> steps, Description start) {
    Description at = start;
    for (RuleProfile step : steps) {
      Description before = at;
      at = edited(step, before);
      if (at.equals(before)
          || !demands(step).stream().allMatch(demand -> matcher.holds(demand, before))) {
        return false;
      }
    }
    return at.equals(start);
  }

  private Description edited(RuleProfile step, Description before) {
    Description after = before;
    for (Edit edit : step.edits()) {
      String name = edit.attribute().name();
      Optional<Value> value = Edit.apply(List.of(edit), before.get(name), vocabulary.taxonomy());
      after = value.isPresent() ? after.with(name, value.get()) : after.without(name);
    }
    return after;
  }

  private static List<Condition> demands(RuleProfile step) {
    return step.rule().conditions().stream()
        .filter(condition -> condition.subject() == Subject.SOLUTION)
        .toList();
  }
}
