package org.casewright.runtime.rules;

import java.util.List;
import java.util.stream.Stream;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Range;

/** A demand on one value. An unknown value meets none but {@link Unstated}. */
public sealed interface Constraint {
  /** Met by any symbol or set that is known. */
  Constraint KNOWN_SYMBOLS = new NoneOf(List.of());

  Constraint UNKNOWN = new Unstated();

  /** Met by any value of the attribute that is known. */
  static Constraint known(Attribute attribute) {
    return attribute.kind().isRanged() ? new Within(Range.ALL) : KNOWN_SYMBOLS;
  }

  static Constraint has(String concept) {
    return new AnyOf(List.of(concept));
  }

  static Constraint lacks(String concept) {
    return new NoneOf(List.of(concept));
  }

  static Constraint anyOf(String... concepts) {
    return new AnyOf(List.of(concepts));
  }

  static Constraint noneOf(String... concepts) {
    return new NoneOf(List.of(concepts));
  }

  static Constraint within(Range range) {
    return new Within(range);
  }

  /** The demands of which a known, exact value meets one just if it fails this one. */
  default List<Constraint> opposites() {
    if (this instanceof Unstated) {
      return List.of(KNOWN_SYMBOLS, new Within(Range.ALL));
    }
    if (this instanceof Within within) {
      Range range = within.range();
      return Stream.of(
              new Range(Double.NEGATIVE_INFINITY, false, range.low(), !range.lowClosed()),
              new Range(range.high(), !range.highClosed(), Double.POSITIVE_INFINITY, false))
          .filter(outside -> !outside.isEmpty())
          .<Constraint>map(Within::new)
          .toList();
    }
    return List.of(
        this instanceof AnyOf any
            ? new NoneOf(any.concepts())
            : new AnyOf(((NoneOf) this).concepts()));
  }

  /** The value entails at least one of the concepts. */
  record AnyOf(List<String> concepts) implements Constraint {}

  /** The value is known, and entails none of the concepts. */
  record NoneOf(List<String> concepts) implements Constraint {}

  /** The value lies wholly in the range; one that straddles a bound does not. */
  record Within(Range range) implements Constraint {}

  /** The value is not stated. The empty set is a known value. */
  record Unstated() implements Constraint {}
}
