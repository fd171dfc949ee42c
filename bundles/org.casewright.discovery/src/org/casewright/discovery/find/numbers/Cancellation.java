package org.casewright.discovery.find.numbers;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToDoubleFunction;

/**
 * Finds effects that others largely undo, as those of two measures of one thing can. They are right
 * only together, and far from right for a problem in which the two part.
 */
final class Cancellation {
  /** Two effects cancel if their correlation over the cases is below this, and neither is small. */
  private static final double OPPOSED = -0.75;

  /** An effect is small below this share of the solution's spread. */
  private static final double SMALL = 0.25;

  /** An effect of so many times the solution's spread is undone by the others together. */
  private static final double OVERSIZED = 1.6;

  private static final int MOST_CASES = 1000;

  private Cancellation() {}

  /** The term with the least evidence among those that take part in one. */
  static Optional<Term> weakestIn(TermFit fit, int[] rows, double spread) {
    int[] sample = Arrays.copyOf(rows, Math.min(rows.length, MOST_CASES));
    List<Term> terms = fit.terms();
    List<double[]> heights =
        terms.stream()
            .map(term -> centred(term.effect().heights(fit.coefficients(term)), sample))
            .toList();
    double[] sizes = heights.stream().mapToDouble(own -> Math.sqrt(product(own, own))).toArray();
    Set<Term> involved = new LinkedHashSet<>();
    for (int first = 0; first < sizes.length; first++) {
      for (int second = 0; second < first; second++) {
        if (Math.min(sizes[first], sizes[second]) > SMALL * spread) {
          double correlation =
              product(heights.get(first), heights.get(second)) / (sizes[first] * sizes[second]);
          boolean isOversized = Math.max(sizes[first], sizes[second]) > OVERSIZED * spread;
          if (correlation < (isOversized ? OPPOSED / 2 : OPPOSED)) {
            involved.addAll(List.of(terms.get(first), terms.get(second)));
          }
        }
      }
    }
    return involved.stream().min(Comparator.comparingDouble(fit::evidence));
  }

  private static double[] centred(IntToDoubleFunction height, int[] rows) {
    double[] heights = Arrays.stream(rows).mapToDouble(height).toArray();
    double mean = Arrays.stream(heights).filter(Double::isFinite).average().orElse(0);
    return Arrays.stream(heights).map(one -> Double.isFinite(one) ? one - mean : 0).toArray();
  }

  private static double product(double[] first, double[] second) {
    return Gaussian.dot(first, 0, second) / first.length;
  }
}
