package org.casewright.runtime.regions;

import java.util.List;
import java.util.Optional;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Value;

/**
 * The known values of one attribute that meet some constraints, or else its being unknown. {@link
 * Regions} makes one object for each, so that they can be told apart by identity.
 */
public final class Region {
  private final int id;
  private final Attribute attribute;
  private final List<Constraint> constraints;
  private final boolean exact;
  private final Optional<Value> example;
  private final Range range;
  private final boolean unknown;

  Region(
      int id,
      Attribute attribute,
      List<Constraint> constraints,
      boolean exact,
      Optional<Value> example) {
    this.id = id;
    this.attribute = attribute;
    this.constraints = constraints;
    this.exact = exact;
    this.example = example;
    this.range = SatisfyingValues.range(attribute, constraints);
    this.unknown = constraints.equals(List.of(Constraint.UNKNOWN));
  }

  /** Counts from 0, in the order in which the regions were made. */
  public int id() {
    return id;
  }

  public Attribute attribute() {
    return attribute;
  }

  public List<Constraint> constraints() {
    return constraints;
  }

  /** Whether only exact numbers belong to it, and no intervals. */
  public boolean isExact() {
    return exact;
  }

  /** One of its values, taken from the cases where that is possible. */
  public Optional<Value> example() {
    return example;
  }

  public boolean isEmpty() {
    return example.isEmpty() && !unknown;
  }

  /** Whether it asks only that the value is unknown, and so has no example. */
  public boolean isUnknown() {
    return unknown;
  }

  /** What its bounds leave of a number, a date or a rank. */
  public Range range() {
    return range;
  }
}
