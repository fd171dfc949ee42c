package org.casewright.discovery.find.numbers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Terms with their coefficients, fitted together. Dropping or reshaping one refits the others. */
final class TermFit {
  /** Conditioning leaves less than this share of a variance that it has removed. */
  private static final double ROUNDING = 1e-9;

  /** An interaction is expected to be so much smaller than an effect for all targets. */
  private static final double INTERACTION_SPREAD = 0.6;

  private final List<Term> terms;
  private final Map<Term, Integer> starts = new HashMap<>();
  private final double[][] curvature;
  private final Gaussian prior;
  private final Gaussian posterior;
  private final double spread;

  /**
   * @param curvature of the squared errors in units of noise, by the columns of the terms in turn
   * @param spread the standard deviation of the solutions, on the scale
   */
  TermFit(List<Term> terms, double[][] curvature, double[] pull, double spread) {
    this.terms = new ArrayList<>(terms);
    this.spread = spread;
    this.curvature = curvature;
    double[][] covariance = new double[pull.length][pull.length];
    double[][] precision = Arrays.stream(curvature).map(double[]::clone).toArray(double[][]::new);
    int start = 0;
    for (Term term : terms) {
      starts.put(term, start);
      double[][] own = priorCovariance(term);
      double[][] inverse = Gaussian.inverse(own);
      for (int row = 0; row < own.length; row++) {
        for (int column = 0; column < own.length; column++) {
          covariance[start + row][start + column] = own[row][column];
          precision[start + row][start + column] += inverse[row][column];
        }
      }
      start += term.width();
    }
    prior = new Gaussian(new double[pull.length], covariance);
    posterior = Gaussian.ofLoss(precision, pull);
    terms.forEach(term -> term.zeros().forEach(zero -> impose(term, zero)));
  }

  List<Term> terms() {
    return List.copyOf(terms);
  }

  double[] coefficients(Term term) {
    return IntStream.range(0, term.width())
        .mapToDouble(
            column ->
                isOpen(prior, start(term), Gaussian.only(column, term.width()))
                    ? posterior.mean(start(term) + column)
                    : 0)
        .toArray();
  }

  /** What the cases say of the term's coefficients, whatever the others are. */
  Gaussian marginal(Term term) {
    return posterior.marginal(start(term), term.width());
  }

  /** The first coefficient of a term, were the term that follows it dropped. */
  double coefficientWithout(Term term, Term next) {
    int width = term.width() + next.width();
    Gaussian both = posterior.marginal(start(term), width);
    IntStream.range(term.width(), width)
        .forEach(column -> both.impose(0, Gaussian.only(column, width)));
    return both.mean(0);
  }

  /** Empirical Bayes: a term that proves larger than expected is shrunk less from now on. */
  Term widened(Term term) {
    double[] own = coefficients(term);
    double size = new Gaussian(own, Gaussian.inverse(priorCovariance(term))).variance(0, own);
    return term.widenedBy(Math.max(1, size / term.width()));
  }

  /** How many numbers the cases have settled. */
  double freedom() {
    double trace = 0;
    for (int row = 0; row < curvature.length; row++) {
      for (int column = 0; column < curvature.length; column++) {
        trace += curvature[row][column] * posterior.covariance(row, column);
      }
    }
    return trace;
  }

  /** Twice the logarithm of the Bayes factor for having the term, by Savage and Dickey's ratio. */
  double evidence(Term term) {
    Gaussian before = prior.marginal(start(term), term.width());
    Gaussian after = marginal(term);
    double evidence = 0;
    for (int column = 0; column < term.width(); column++) {
      double[] only = Gaussian.only(column, term.width());
      if (isOpen(before, 0, only) && after.variance(0, only) > 0) {
        evidence +=
            after.cost(0, only) - Math.log(before.variance(0, only) / after.variance(0, only));
        before.impose(0, only);
        after.impose(0, only);
      }
    }
    return evidence;
  }

  void drop(Term term) {
    for (int column = 0; column < term.width(); column++) {
      impose(term, Gaussian.only(column, term.width()));
    }
    terms.remove(term);
  }

  /** Puts a term of the same effect and a narrower shape in the place of another. */
  void reshape(Term term, Term narrower) {
    starts.put(narrower, start(term));
    terms.set(terms.indexOf(term), narrower);
    narrower.zeros().forEach(zero -> impose(narrower, zero));
  }

  /** Holds at 0 each coefficient that has a forbidden sign, the most clearly wrong first. */
  void obeySigns() {
    for (boolean changed = true; changed; ) {
      changed = false;
      for (Term term : terms) {
        double[] coefficients = coefficients(term);
        Optional<double[]> worst =
            IntStream.range(0, term.width())
                .filter(column -> term.signs()[column] * coefficients[column] < 0)
                .mapToObj(column -> Gaussian.only(column, term.width()))
                .max(Comparator.comparingDouble(only -> posterior.cost(start(term), only)));
        worst.ifPresent(only -> impose(term, only));
        changed |= worst.isPresent();
      }
    }
  }

  private void impose(Term term, double[] zero) {
    if (isOpen(prior, start(term), zero)) {
      prior.impose(start(term), zero);
      posterior.impose(start(term), zero);
    }
  }

  private boolean isOpen(Gaussian beliefs, int start, double[] weights) {
    return beliefs.variance(start, weights) > ROUNDING * spread * spread;
  }

  private int start(Term term) {
    return Objects.requireNonNull(starts.get(term));
  }

  private double[][] priorCovariance(Term term) {
    double unit =
        term.widening() * Math.pow(spread * (term.isInteraction() ? INTERACTION_SPREAD : 1), 2);
    double[][] covariance = new double[term.width()][term.width()];
    for (int row = 0; row < covariance.length; row++) {
      for (int column = 0; column < covariance.length; column++) {
        covariance[row][column] = unit * term.effect().covariance(row, column);
      }
    }
    return covariance;
  }
}
