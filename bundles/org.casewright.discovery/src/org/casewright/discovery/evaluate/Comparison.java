package org.casewright.discovery.evaluate;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.casewright.runtime.vocabulary.Attribute;

/**
 * How the methods fare on one attribute of the solution.
 *
 * @param trials those that every method can be scored on
 * @param unanswered the cases left out of them because some method gave no number
 */
public record Comparison(Attribute attribute, List<HeldOutCase> trials, int unanswered) {
  /** Standard errors to a two-sided 95% interval. */
  private static final double CONFIDENT = 1.96;

  static Comparison of(Attribute attribute, List<HeldOutCase> all) {
    List<HeldOutCase> known =
        all.stream().filter(matches -> matches.truth().get(attribute.name()).isPresent()).toList();
    List<HeldOutCase> scored =
        known.stream()
            .filter(
                matches ->
                    Arrays.stream(Method.values())
                        .noneMatch(method -> Double.isNaN(matches.error(attribute, method))))
            .toList();
    return new Comparison(attribute, scored, known.size() - scored.size());
  }

  public double[] errors(Method method) {
    return trials.stream().mapToDouble(matches -> matches.error(attribute, method)).toArray();
  }

  public double error(Method method) {
    return Arrays.stream(errors(method)).average().orElse(Double.NaN);
  }

  /** By how much the rules lower the mean error of retrieval alone. */
  public double gain() {
    return error(Method.RETRIEVAL) - error(Method.ADAPTED);
  }

  /** Half the width of the gain's 95% confidence interval. */
  public double margin() {
    double[] before = errors(Method.RETRIEVAL);
    double[] after = errors(Method.ADAPTED);
    double gain = gain();
    double spread =
        IntStream.range(0, before.length)
            .mapToDouble(at -> before[at] - after[at] - gain)
            .reduce(0, Math::hypot);
    return CONFIDENT * spread / Math.sqrt(before.length * (before.length - 1.0));
  }

  /** Whether the gain, or the loss, is more than chance would give. */
  public boolean isSignificant() {
    return Math.abs(gain()) > margin();
  }
}
