package org.casewright.rules.logic;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.runtime.Progress;
import org.casewright.runtime.regions.Footprint;
import org.casewright.runtime.regions.Region;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Entailment;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/**
 * Brings to footprints what the ontology entails across attributes. Each question is asked once.
 * Safe for any thread.
 */
public final class FootprintEntailment {
  private final Regions logic;
  private final Entailment entailment;
  private final Map<Description, Optional<Description>> completions = new ConcurrentHashMap<>();

  public FootprintEntailment(Regions logic, Entailment entailment) {
    this.logic = logic;
    this.entailment = entailment;
  }

  /**
   * Whether it allows no problem between two neighbouring steps, though their conditions agree
   * attribute by attribute.
   */
  public boolean separates(List<Rule> steps, Progress progress) {
    for (int next = 1; next < steps.size() && !isStructural(); next++) {
      List<Condition> middle = new ArrayList<>(asTarget(steps.get(next - 1), Subject.TARGET));
      middle.addAll(asTarget(steps.get(next), Subject.SOURCE));
      Optional<List<Condition>> more = consequences(footprint(middle), Subject.TARGET, progress);
      more.ifPresent(middle::addAll);
      if (more.isEmpty() || footprint(middle).isEmpty()) {
        return true;
      }
    }
    return false;
  }

  /** The problem with all that it entails; empty if it is impossible. */
  public Optional<Description> complete(Description problem, Progress progress) {
    return entailment.isStructural() || problem.values().isEmpty()
        ? Optional.of(problem)
        : completions.computeIfAbsent(problem, key -> entailment.complete(key, progress));
  }

  public boolean isStructural() {
    return entailment.isStructural();
  }

  /**
   * The conditions that every subject within the footprint meets too; empty if there is no such
   * subject.
   */
  public Optional<List<Condition>> consequences(
      Footprint footprint, Subject subject, Progress progress) {
    Description least = least(footprint, subject);
    return complete(least, progress)
        .map(
            full -> {
              List<Condition> conditions = new ArrayList<>();
              full.values()
                  .forEach(
                      (name, value) -> {
                        if (!least.get(name).equals(Optional.of(value))) {
                          conditions.addAll(Condition.entailing(subject, name, value));
                        }
                      });
              return conditions;
            });
  }

  /** The axioms by which no subject lies within the footprint. */
  public List<String> whyImpossible(Footprint footprint, Subject subject, Progress progress) {
    return entailment.explainImpossible(least(footprint, subject), progress);
  }

  /**
   * A subject within the footprint that the ontology allows. Exact values make the best example,
   * but one might entail what the rule denies.
   */
  public Optional<Description> problem(Footprint footprint, Subject subject, Progress progress) {
    Description example = footprint.example(subject);
    if (isStructural()) {
      return Optional.of(example);
    }
    return Stream.of(example, example.with(least(footprint, subject)))
        .filter(
            tried ->
                complete(tried, progress)
                    .filter(full -> meets(footprint.about(subject), full))
                    .isPresent())
        .findFirst();
  }

  private Footprint footprint(List<Condition> conditions) {
    return Footprint.of(Rule.of("", conditions, List.of(), ""), logic);
  }

  private static List<Condition> asTarget(Rule rule, Subject subject) {
    return rule.conditions().stream()
        .filter(condition -> condition.subject() == subject)
        .map(
            condition ->
                new Condition(Subject.TARGET, condition.attribute(), condition.constraint()))
        .toList();
  }

  private boolean meets(Footprint footprint, Description problem) {
    return IntStream.range(0, footprint.size())
        .mapToObj(footprint::regionAt)
        .allMatch(
            region ->
                problem
                    .get(region.attribute().name())
                    .map(value -> logic.contains(region, value))
                    .orElse(region.isUnknown()));
  }

  /** What is true of every subject within the footprint, and no more. */
  private static Description least(Footprint footprint, Subject subject) {
    Map<String, Value> values = new LinkedHashMap<>();
    Footprint part = footprint.about(subject);
    for (int position = 0; position < part.size(); position++) {
      Region region = part.regionAt(position);
      List<String> concepts = new ArrayList<>();
      for (Constraint constraint : region.constraints()) {
        if (constraint instanceof Constraint.AnyOf any && any.concepts().size() == 1) {
          concepts.addAll(any.concepts());
        }
      }
      if (region.attribute().kind().isRanged()
          && !region.isUnknown()
          && !region.range().equals(Range.ALL)) {
        values.put(region.attribute().name(), region.range());
      } else if (!concepts.isEmpty()) {
        values.put(region.attribute().name(), new Symbols(concepts));
      }
    }
    return new Description(values);
  }
}
