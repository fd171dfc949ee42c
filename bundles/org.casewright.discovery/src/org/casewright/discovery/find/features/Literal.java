package org.casewright.discovery.find.features;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Subject;

/** A test on one feature: the value lies in one of the mask's bins. */
public record Literal(Feature feature, long mask) {
  public boolean holds(int row) {
    return (mask >>> feature.bins()[row] & 1) != 0;
  }

  public IntStream bins() {
    return IntStream.range(0, feature.size()).filter(bin -> (mask >>> bin & 1) != 0);
  }

  public Literal negated() {
    return new Literal(feature, feature.any().mask & ~mask);
  }

  /** The ways to fail the test that one condition can state: for an interval, one on each side. */
  public List<Literal> outsides() {
    long outside = negated().mask;
    long below = feature.isOrdered() ? Long.lowestOneBit(mask) - 1 : 0;
    return Stream.of(below, outside & ~below)
        .filter(part -> part != 0)
        .map(part -> new Literal(feature, part))
        .toList();
  }

  public Condition on(Subject subject) {
    return new Condition(subject, feature.attribute().name(), feature.constraint(mask));
  }
}
