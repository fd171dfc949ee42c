package org.casewright.runtime.solve;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.CaseRanges;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Value;

/**
 * What an answer for a number or a date can be: within its declared bounds, or else of the sign of
 * the cases. Rules that were fitted to cases are moreover not trusted far beyond the cases'
 * solutions, unless the query itself lies beyond the cases. Immutable, and safe for any thread.
 */
public final class AnswerBounds {
  /** By this share of the least or the greatest solution, fitted rules may pass it. */
  private static final double MARGIN = 0.5;

  /** A test that expects a bound itself may spell it with other last digits. */
  private static final double TOLERANCE = 1e-9;

  private final CaseRanges ranges;
  private final List<Description> others;

  public AnswerBounds(CaseBase cases) {
    this(new CaseRanges(cases), List.of());
  }

  private AnswerBounds(CaseRanges ranges, List<Description> others) {
    this.ranges = ranges;
    this.others = others;
  }

  /** A bound that was not declared gives way to these solutions, such as tests expect. */
  public AnswerBounds including(List<Description> solutions) {
    return new AnswerBounds(ranges, Stream.concat(others.stream(), solutions.stream()).toList());
  }

  public CaseRanges ranges() {
    return ranges;
  }

  /** The solutions that the bounds give way to. */
  public List<Description> included() {
    return others;
  }

  /** What no answer leaves, whichever rules made it. */
  public Range possible(Attribute attribute) {
    // The sign of a date says only on which side of 1970 it lies.
    if (attribute.bounds().isPresent()
        || attribute.kind() != Kind.NUMBER
        || attribute.notation() == Notation.TIMESTAMP) {
      return attribute.bounds().orElse(Range.ALL);
    }
    Range seen = ranges.of(attribute.name()).orElse(Range.ALL);
    if (seen.low() >= 0) {
      return lifted(Range.atLeast(0), attribute);
    }
    return seen.high() <= 0 ? lifted(Range.atMost(0), attribute) : Range.ALL;
  }

  /** What no answer leaves that only fitted rules made, among the cases. */
  public Range supported(Attribute attribute) {
    if (attribute.bounds().isPresent() || !attribute.isPlainNumber()) {
      return possible(attribute);
    }
    Range seen = ranges.of(attribute.name()).orElse(Range.ALL);
    return lifted(
            new Range(widened(seen.low(), -1), true, widened(seen.high(), 1), true), attribute)
        .intersect(possible(attribute));
  }

  /**
   * The vote's result, or the bound that it passes.
   *
   * @param fired the rules that fired on any source; seldom asked for
   */
  public Value apply(
      Attribute attribute, Value voted, Description query, Supplier<Stream<Rule>> fired) {
    if (!(voted instanceof Range range)
        || !range.isPoint()
        || supported(attribute).encloses(range)) {
      return voted;
    }
    boolean isFitted = fired.get().allMatch(rule -> interpolates(rule, attribute, query));
    return Range.point(
        (isFitted ? supported(attribute) : possible(attribute)).nearestTo(range.low()));
  }

  /** Without each bound that one of the other solutions passes. */
  private Range lifted(Range range, Attribute attribute) {
    double low = range.low();
    double high = range.high();
    for (Description other : others) {
      Range value = other.range(attribute.name()).orElse(Range.ALL);
      if (!value.overlaps(Range.atLeast(low - TOLERANCE * Math.abs(low)))) {
        low = Double.NEGATIVE_INFINITY;
      }
      if (!value.overlaps(Range.atMost(high + TOLERANCE * Math.abs(high)))) {
        high = Double.POSITIVE_INFINITY;
      }
    }
    return new Range(low, true, high, true);
  }

  private static double widened(double end, int direction) {
    return end * (1 + direction * Math.signum(end) * MARGIN);
  }

  /** Whether all that the rule does to the attribute rests on the cases, and stays among them. */
  private boolean interpolates(Rule rule, Attribute attribute, Description query) {
    return Shift.on(attribute.name(), rule).stream()
        .allMatch(change -> rule.evidence().isPresent() && !extrapolates(change, query));
  }

  private boolean extrapolates(Change change, Description query) {
    return Shift.openEndedBy(change)
        .flatMap(by -> query.get(by).filter(value -> ranges.isOutside(by, value)))
        .isPresent();
  }
}
