package org.casewright.dsl.print;

import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;

/** To remove a decision, a rule needs a solution that has it, unless it says {@code if present}. */
public final class Removals {
  private Removals() {}

  /** The condition that goes without saying. */
  public static Condition condition(Attribute attribute, String concept) {
    return new Condition(
        Subject.SOLUTION,
        attribute.name(),
        attribute.kind() == Kind.ORDERED
            ? new Constraint.Within(Range.point(attribute.levels().indexOf(concept)))
            : Constraint.has(concept));
  }
}
