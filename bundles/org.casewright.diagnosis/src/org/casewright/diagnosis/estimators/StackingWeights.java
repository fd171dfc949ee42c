package org.casewright.diagnosis.estimators;

import java.util.Arrays;

/** Chooses the weighted mean of several estimates that errs least on held-out cases. */
public final class StackingWeights {
  private static final int ROUNDS = 200;

  /** A smaller share is dropped: it would lengthen every explanation and change next to nothing. */
  private static final double LEAST_SHARE = 0.04;

  /** The sums of the products of each two estimates' errors. */
  private final double[][] errors;

  public StackingWeights(int estimates) {
    errors = new double[estimates][estimates];
  }

  public void observe(double[] estimates, boolean outcome) {
    double truth = outcome ? 1 : 0;
    for (int first = 0; first < errors.length; first++) {
      for (int second = 0; second < errors.length; second++) {
        errors[first][second] += (estimates[first] - truth) * (estimates[second] - truth);
      }
    }
  }

  public void add(StackingWeights other) {
    for (int first = 0; first < errors.length; first++) {
      for (int second = 0; second < errors.length; second++) {
        errors[first][second] += other.errors[first][second];
      }
    }
  }

  /**
   * Shares that add up to 1.
   *
   * @param prior the shares to stay near unless the errors speak against them
   * @param pull the squared error that a squared distance of 1 from the prior is worth
   * @param handicaps the share by which each estimate's squared error is taken to be too small
   */
  public double[] shares(double[] prior, double pull, double[] penalties) {
    double[] shares = prior.clone();
    for (int round = 0; round < ROUNDS; round++) {
      for (int to = 0; to < shares.length; to++) {
        for (int from = 0; from < to; from++) {
          double curvature = errors[to][to] + errors[from][from] - 2 * errors[to][from] + 2 * pull;
          double handicap =
              (penalties[from] * errors[from][from] - penalties[to] * errors[to][to]) / 2;
          double ideal =
              (gradient(from, shares, prior, pull) - gradient(to, shares, prior, pull) + handicap)
                  / curvature;
          double moved = Math.max(-shares[to], Math.min(shares[from], ideal));
          shares[to] += moved;
          shares[from] -= moved;
        }
      }
    }
    double kept = Arrays.stream(shares).filter(share -> share >= LEAST_SHARE).sum();
    return Arrays.stream(shares).map(share -> share >= LEAST_SHARE ? share / kept : 0).toArray();
  }

  private double gradient(int estimate, double[] shares, double[] prior, double pull) {
    double sum = pull * (shares[estimate] - prior[estimate]);
    for (int other = 0; other < shares.length; other++) {
      sum += errors[estimate][other] * shares[other];
    }
    return sum;
  }
}
