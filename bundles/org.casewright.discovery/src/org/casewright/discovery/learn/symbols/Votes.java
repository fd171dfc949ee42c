package org.casewright.discovery.learn.symbols;

import java.util.stream.IntStream;
import org.casewright.discovery.learn.pairs.SourceAnswers;
import org.casewright.runtime.similarity.Retrieval;

/** The options that a target's sources propose, on each ballot. */
final class Votes implements SourceAnswers {
  /** From 0 to 1: how soon a lost vote stops getting worse. */
  private static final double SATURATION = 0.5;

  /** How much a wrong answer counts beside a narrow one. */
  private static final double WRONG_SHARE = 0.3;

  /** Keeps a hopeless target from dominating the slopes. */
  private static final double LEAST_SHARE = 0.1;

  /**
   * By ballot and source: 0 for the truth, a higher number for each other option, or abstention.
   */
  private final int[][] parties;

  /** Takes over the proposals. */
  Votes(int[] truths, int[][] proposals) {
    parties = proposals;
    for (int ballot = 0; ballot < truths.length; ballot++) {
      int[] seen = new int[proposals[ballot].length + 1];
      seen[0] = truths[ballot];
      int count = 1;
      for (int rank = 0; rank < proposals[ballot].length; rank++) {
        if (proposals[ballot][rank] != VoteOptions.ABSTAINS) {
          int party = 0;
          while (party < count && seen[party] != proposals[ballot][rank]) {
            party++;
          }
          seen[party] = proposals[ballot][rank];
          count = Math.max(count, party + 1);
          parties[ballot][rank] = party;
        }
      }
    }
  }

  /** From 0 where the truth has all votes, to 1 where a rival has. */
  static double loss(double lead) {
    double lag = (1 - lead) / 2;
    return lag * lag * (1 + 2 * SATURATION * (1 - lag));
  }

  /** The error of a vote in which each option has the given share. */
  static double error(int truth, double[] shares) {
    return new Votes(new int[] {truth}, new int[][] {IntStream.range(0, shares.length).toArray()})
        .error(shares, Retrieval.Average.MEAN);
  }

  @Override
  public double error(double[] shares, Retrieval.Average average) {
    double error = 0;
    for (int[] ballot : parties) {
      double[] votes = new double[shares.length + 1];
      double total = Double.MIN_NORMAL;
      double rival = 0;
      for (int rank = 0; rank < shares.length; rank++) {
        if (ballot[rank] != VoteOptions.ABSTAINS) {
          votes[ballot[rank]] += shares[rank];
          total += shares[rank];
          rival = ballot[rank] > 0 && votes[ballot[rank]] > rival ? votes[ballot[rank]] : rival;
        }
      }
      double lead = (votes[0] - rival) / total;
      error += WRONG_SHARE * (1 - Math.signum(lead)) / 2 + (1 - WRONG_SHARE) * loss(lead);
    }
    return error;
  }

  @Override
  public void addSlopes(double[] shares, double scale, double[] slopes) {
    for (int[] ballot : parties) {
      double right = LEAST_SHARE;
      for (int rank = 0; rank < shares.length; rank++) {
        right += ballot[rank] == 0 ? shares[rank] : 0;
      }
      for (int rank = 0; rank < shares.length; rank++) {
        slopes[rank] -= ballot[rank] == 0 ? 1 / right : 0;
      }
    }
  }
}
