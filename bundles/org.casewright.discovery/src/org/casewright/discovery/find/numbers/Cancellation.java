package org.casewright.discovery.find.numbers;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.runtime.vocabulary.Attribute;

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

  /** An effect offsets a larger one if their correlation is below this. */
  private static final double OFFSETTING = -0.5;

  /** An effect goes against the plain relation if it correlates with the solution below this. */
  private static final double CONTRARY = -0.2;

  private final Attribute solution;
  private final int[] sample;
  private final double[] solutions;
  private final double spread;

  /**
   * @param solutions by row, on the scale
   */
  Cancellation(Attribute solution, IntToDoubleFunction solutions, int[] rows, double spread) {
    this.solution = solution;
    this.sample = Arrays.copyOf(rows, Math.min(rows.length, MOST_CASES));
    this.solutions = centred(solutions);
    this.spread = spread;
  }

  /** The term with the least evidence among those that take part in one. */
  Optional<Term> weakestIn(TermFit fit) {
    List<Term> terms = fit.terms();
    List<double[]> heights = terms.stream().map(term -> heights(fit, term)).toList();
    double[] sizes = heights.stream().mapToDouble(Cancellation::size).toArray();
    Set<Term> involved = new LinkedHashSet<>();
    for (int first = 0; first < sizes.length; first++) {
      for (int second = 0; second < first; second++) {
        if (Math.min(sizes[first], sizes[second]) > SMALL * spread) {
          double correlation = correlation(heights.get(first), heights.get(second));
          boolean isOversized = Math.max(sizes[first], sizes[second]) > OVERSIZED * spread;
          if (correlation < (isOversized ? OPPOSED / 2 : OPPOSED)) {
            involved.addAll(List.of(terms.get(first), terms.get(second)));
          }
        }
      }
    }
    return involved.stream().min(Comparator.comparingDouble(fit::evidence));
  }

  /**
   * For each trend that goes against its attribute's plain relation with the solution and offsets a
   * larger effect, the terms with that trend held flat wherever it does. The weakest comes first.
   */
  Stream<List<Term>> withoutAnOffsetIn(TermFit fit) {
    List<double[]> heights = fit.terms().stream().map(term -> heights(fit, term)).toList();
    return fit.terms().stream()
        .filter(term -> !solution.directions().containsKey(term.effect().by().name()))
        .filter(term -> offsets(heights(fit, term), heights))
        .sorted(Comparator.comparingDouble(fit::evidence))
        .flatMap(
            term ->
                flattened(term, fit.coefficients(term)).stream()
                    .map(
                        flat ->
                            fit.terms().stream()
                                .map(one -> one.equals(term) ? flat : one)
                                .toList()));
  }

  private boolean offsets(double[] own, List<double[]> all) {
    return correlation(own, solutions) < CONTRARY
        && all.stream()
            .anyMatch(other -> size(other) > size(own) && correlation(own, other) < OFFSETTING);
  }

  /** Empty if no part of it goes against the plain relation. */
  private Optional<Term> flattened(Term term, double[] coefficients) {
    List<double[]> flats =
        IntStream.range(0, term.width())
            .filter(column -> coefficients[column] * plainRise(term.effect(), column) < 0)
            .mapToObj(column -> Gaussian.only(column, term.width()))
            .toList();
    return flats.isEmpty()
        ? Optional.empty()
        : Optional.of(
            term.withZeros(Stream.concat(term.zeros().stream(), flats.stream()).toList()));
  }

  /** Its sign tells which way the solution goes along a column, whatever else differs. */
  private double plainRise(Effect effect, int column) {
    if (effect instanceof CurveEffect curve) {
      return meanAround(curve, column + 1) - meanAround(curve, column);
    }
    return effect instanceof SlopeEffect
        ? product(centred(row -> effect.value(row, column)), solutions)
        : 0;
  }

  private double meanAround(CurveEffect curve, int knot) {
    double[] shares =
        Arrays.stream(sample)
            .mapToDouble(row -> curve.nearness(row, knot))
            .map(share -> Double.isNaN(share) ? 0 : share)
            .toArray();
    return Gaussian.dot(shares, 0, solutions) / Arrays.stream(shares).sum();
  }

  private double[] heights(TermFit fit, Term term) {
    return centred(term.effect().heights(fit.coefficients(term)));
  }

  private double[] centred(IntToDoubleFunction height) {
    double[] heights = Arrays.stream(sample).mapToDouble(height).toArray();
    double mean = Arrays.stream(heights).filter(Double::isFinite).average().orElse(0);
    return Arrays.stream(heights).map(one -> Double.isFinite(one) ? one - mean : 0).toArray();
  }

  private static double correlation(double[] first, double[] second) {
    return product(first, second) / (size(first) * size(second));
  }

  private static double size(double[] centred) {
    return Math.sqrt(product(centred, centred));
  }

  private static double product(double[] first, double[] second) {
    return Gaussian.dot(first, 0, second) / first.length;
  }
}
