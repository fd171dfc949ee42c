package org.casewright.runtime.diagnosis.estimators;

import java.util.Arrays;
import java.util.List;
import org.casewright.runtime.diagnosis.cases.Subquery;
import org.casewright.runtime.similarity.Neighbour;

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
    List<Neighbour> nearest = query.nearest(voters + 1);
    double[] shares = shares(nearest);
    for (int rank = 0; rank < shares.length; rank++) {
      for (int diagnosis : query.part().local(nearest.get(rank).row())) {
        chances[diagnosis] += shares[rank];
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
    List<Neighbour> nearest = query.nearest(voters + 1);
    double[] shares = shares(nearest);
    for (int rank = 0; rank < shares.length; rank++) {
      byRow[nearest.get(rank).row()] += weight * shares[rank];
    }
  }

  private double[] shares(List<Neighbour> nearest) {
    double bar = nearest.size() > voters ? nearest.get(nearest.size() - 1).similarity() : 0;
    double[] shares = new double[nearest.size()];
    double sum = 0;
    for (int rank = 0; rank < shares.length; rank++) {
      shares[rank] = nearest.get(rank).similarity() - bar + LEAST_SAY;
      sum += shares[rank];
    }
    for (int rank = 0; rank < shares.length; rank++) {
      shares[rank] /= sum;
    }
    return shares;
  }
}
