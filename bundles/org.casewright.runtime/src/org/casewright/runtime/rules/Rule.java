package org.casewright.runtime.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.casewright.runtime.effects.Edit;

/**
 * An adaptation rule.
 *
 * @param explanation empty while it is missing
 * @param priority the higher wins a clash; 0 unless declared
 * @param evidence as recorded with the rule
 * @param learned whether learning wrote it, and so may replace it
 * @param steps the rules that it is composed of, in order; none for a rule that is written out
 */
public record Rule(
    String name,
    List<Condition> conditions,
    List<Change> changes,
    String explanation,
    int priority,
    Optional<Evidence> evidence,
    boolean learned,
    List<String> steps) {

  public static Rule of(
      String name, List<Condition> conditions, List<Change> changes, String explanation) {
    return new Rule(
        name,
        List.copyOf(conditions),
        List.copyOf(changes),
        explanation,
        0,
        Optional.empty(),
        false,
        List.of());
  }

  /** A rule that always fires and changes nothing, to be completed by chained calls. */
  public static Rule named(String name) {
    return of(name, List.of(), List.of(), "");
  }

  /** With these conditions too. */
  public Rule when(Condition... more) {
    List<Condition> all = new ArrayList<>(conditions);
    Collections.addAll(all, more);
    return new Rule(
        name, List.copyOf(all), changes, explanation, priority, evidence, learned, steps);
  }

  /** With these changes too. */
  public Rule then(Change... more) {
    List<Change> all = new ArrayList<>(changes);
    Collections.addAll(all, more);
    return new Rule(
        name, conditions, List.copyOf(all), explanation, priority, evidence, learned, steps);
  }

  public Rule then(Edit edit) {
    return then(edit.changes().toArray(new Change[0]));
  }

  /** These rules stand back when this one fires. */
  public Rule composedOf(String... rules) {
    return new Rule(
        name, conditions, changes, explanation, priority, evidence, learned, List.of(rules));
  }

  public Rule withName(String other) {
    return new Rule(other, conditions, changes, explanation, priority, evidence, learned, steps);
  }

  public Rule because(String other) {
    return new Rule(name, conditions, changes, other, priority, evidence, learned, steps);
  }

  public Rule withPriority(int other) {
    return new Rule(name, conditions, changes, explanation, other, evidence, learned, steps);
  }

  public Rule withEvidence(Evidence other) {
    return new Rule(
        name, conditions, changes, explanation, priority, Optional.of(other), learned, steps);
  }

  public Rule asLearned() {
    return new Rule(name, conditions, changes, explanation, priority, evidence, true, steps);
  }
}
