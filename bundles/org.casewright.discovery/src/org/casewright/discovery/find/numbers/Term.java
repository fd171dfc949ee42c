package org.casewright.discovery.find.numbers;

import java.util.Arrays;
import java.util.List;
import org.casewright.discovery.find.features.Conjunction;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Direction;

/**
 * An effect for the targets in a conjunction, and the shape that it is held to.
 *
 * @param signs by column, the sign that its coefficient must have unless it is 0; or 0 for any
 * @param zeros weights of the columns, each with a sum that must be 0
 * @param widening the factor by which its prior variance exceeds the usual one
 */
record Term(Conjunction where, Effect effect, int[] signs, List<double[]> zeros, double widening) {
  /** For all targets, and held only to a direction that the solution declares. */
  static Term of(Effect effect, Attribute solution) {
    Direction direction = solution.directions().get(effect.by().name());
    int[] signs = new int[effect.width()];
    if (direction != null) {
      Arrays.setAll(
          signs, column -> effect.risingSign(column) * (direction == Direction.RISES ? 1 : -1));
    }
    return new Term(
        Conjunction.EVERYWHERE, effect, signs, direction == null ? effect.zeros() : List.of(), 1);
  }

  int width() {
    return effect.width();
  }

  boolean isInteraction() {
    return where.size() > 0;
  }

  boolean isMember() {
    return effect instanceof StepEffect step && !step.tellsIfKnown();
  }

  Term within(Conjunction other) {
    return new Term(other, effect, signs, zeros, 1);
  }

  Term widenedBy(double factor) {
    return new Term(where, effect, signs, zeros, factor * widening);
  }

  Term withSigns(int[] others) {
    return new Term(where, effect, others, zeros, widening);
  }

  Term withZeros(List<double[]> others) {
    return new Term(where, effect, signs, others, widening);
  }
}
