package org.casewright.runtime.diagnosis.estimators;

import java.util.Arrays;
import org.casewright.runtime.diagnosis.cases.Subquery;

/**
 * The most similar subcases vote, each by how much nearer it is than the first that is left out.
 * For a partial query, all vote as far as they match it.
 */
public record NeighbourVote(int voters) implements Estimator {
  private static final double VOTERS_PER_ROOT = 1;

  private static final int MOST_VOTERS = 40;

  /** Keeps voters that tie with the first one left out from having no weight. */
  private static final double LEAST_SAY = 1e-6;

  /** The more subcases there are, the more of them lie near any query. */
  public static NeighbourVote among(int subcases) {
    return new NeighbourVote(
        (int) Math.ceil(Math.min(MOST_VOTERS, VOTERS_PER_ROOT * Math.sqrt(subcases))));
  }

  @Override
  public EstimatorKind method() {
    return EstimatorKind.NEIGHBOUR_VOTE;
  }

  @Override
  public double[] chances(EncodedQuery encoded) {
    Subquery query = encoded.subquery();
    if (query.isPartial()) {
      return query.matching().chances();
    }
    double[] chances = new double[query.part().diagnoses().length];
    int[] nearest = query.nearest(voters + 1);
    double[] shares = shares(nearest, query.similarities());
    for (int voter = 0; voter < shares.length; voter++) {
      for (int diagnosis : query.part().local(nearest[voter])) {
        chances[diagnosis] += shares[voter];
      }
    }
    return chances;
  }

  @Override
  public void addVotes(EncodedQuery encoded, double weight, double[] byRow) {
    Subquery query = encoded.subquery();
    if (query.isPartial()) {
      double[] matching = query.matching().weights();
      Arrays.setAll(byRow, row -> byRow[row] + weight * matching[row]);
      return;
    }
    int[] nearest = query.nearest(voters + 1);
    double[] shares = shares(nearest, query.similarities());
    for (int voter = 0; voter < shares.length; voter++) {
      byRow[nearest[voter]] += weight * shares[voter];
    }
  }

  private double[] shares(int[] nearest, double[] similarities) {
    double bar = nearest.length > voters ? 1 : 0;
    for (int row : nearest) {
      bar = Math.min(bar, similarities[row]);
    }
    double[] shares = new double[nearest.length];
    double sum = 0;
    for (int voter = 0; voter < shares.length; voter++) {
      shares[voter] = similarities[nearest[voter]] - bar + LEAST_SAY;
      sum += shares[voter];
    }
    for (int voter = 0; voter < shares.length; voter++) {
      shares[voter] /= sum;
    }
    return shares;
  }
}
