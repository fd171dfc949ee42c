package org.casewright.runtime.rules;

import java.util.List;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/** One demand of a rule. "Both have" and "goes from … to" are two of these each. */
public record Condition(Subject subject, String attribute, Constraint constraint) {

  public static Condition source(Attribute attribute, Constraint constraint) {
    return new Condition(Subject.SOURCE, attribute.name(), constraint);
  }

  public static Condition target(Attribute attribute, Constraint constraint) {
    return new Condition(Subject.TARGET, attribute.name(), constraint);
  }

  public static Condition solution(Attribute attribute, Constraint constraint) {
    return new Condition(Subject.SOLUTION, attribute.name(), constraint);
  }

  /** The conditions which say that the subject's value entails this one. */
  public static List<Condition> entailing(Subject subject, String attribute, Value value) {
    return value instanceof Range range
        ? List.of(new Condition(subject, attribute, new Constraint.Within(range)))
        : ((Symbols) value)
            .names().stream()
                .map(concept -> new Condition(subject, attribute, Constraint.has(concept)))
                .toList();
  }
}
