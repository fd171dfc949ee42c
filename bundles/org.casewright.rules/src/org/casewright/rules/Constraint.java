package org.casewright.rules;

import java.util.List;
import org.casewright.core.vocabulary.Range;

/** A demand on one value. An unknown value meets none. */
public sealed interface Constraint {
  static Constraint has(String concept) {
    return new AnyOf(List.of(concept));
  }

  static Constraint lacks(String concept) {
    return new NoneOf(List.of(concept));
  }

  /** The value entails at least one of the concepts. */
  record AnyOf(List<String> concepts) implements Constraint {}

  /** The value is known, and entails none of the concepts. */
  record NoneOf(List<String> concepts) implements Constraint {}

  /** The value lies wholly in the range; one that straddles a bound does not. */
  record Within(Range range) implements Constraint {}
}
