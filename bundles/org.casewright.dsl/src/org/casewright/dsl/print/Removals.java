package org.casewright.dsl.print;

import org.casewright.core.vocabulary.Attribute;
import org.casewright.core.vocabulary.Kind;
import org.casewright.core.vocabulary.Range;
import org.casewright.rules.Condition;
import org.casewright.rules.Constraint;
import org.casewright.rules.Subject;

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
