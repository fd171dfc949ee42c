package org.casewright.core.axioms;

import java.util.List;
import org.casewright.runtime.vocabulary.Value;

/** A class of problems or values. */
public sealed interface ClassExpression {
  /** A named concept. */
  record Named(String concept) implements ClassExpression {}

  /** Whatever has a value of the attribute, which may be a path, that entails this one. */
  record Restriction(String attribute, Value value) implements ClassExpression {}

  /** What all the parts have in common. */
  record And(List<ClassExpression> parts) implements ClassExpression {}

  /** What is in any of the parts. */
  record Or(List<ClassExpression> parts) implements ClassExpression {}

  /** All that is outside the class. */
  record Not(ClassExpression negated) implements ClassExpression {}
}
