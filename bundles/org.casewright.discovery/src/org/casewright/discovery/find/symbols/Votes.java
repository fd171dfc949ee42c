package org.casewright.discovery.find.symbols;

import org.casewright.discovery.find.pairs.SourceAnswers;
import org.casewright.runtime.similarity.Retrieval;

/** The options that a target's sources propose, on each question. */
final class Votes implements SourceAnswers {
  /** From 0 to 1: how soon a lost vote stops getting worse. */
  private static final double SATURATION = 0.5;

  /** How much a wrong answer counts beside a narrow one. */
  private static final double WRONG_SHARE = 0.3;

  /** Keeps a hopeless target from dominating the slopes. */
  private static final double LEAST_SHARE = 0.1;

  /**
   * By question and source: 0 for the truth, a higher number for each other option, or abstention.
   */
  private final int[][] parties;

  /** Takes over the proposals. */
  Votes(int[] truths, int[][] proposals) {
    parties = proposals;
    for (int question = 0; question < truths.length; question++) {
      int[] seen = new int[proposals[question].length + 1];
      seen[0] = truths[question];
      int count = 1;
      for (int rank = 0; rank < proposals[question].length; rank++) {
        if (proposals[question][rank] != VoteOptions.ABSTAINS) {
          int party = 0;
          while (party < count && seen[party] != proposals[question][rank]) {
            party++;
          }
          seen[party] = proposals[question][rank];
          count = Math.max(count, party + 1);
          parties[question][rank] = party;
        }
      }
    }
  }

  /** From 0 where the truth has all votes, to 1 where a rival has. */
  static double loss(double lead) {
    double lag = (1 - lead) / 2;
    return lag * lag * (1 + 2 * SATURATION * (1 - lag));
  }

  @Override
  public double error(double[] shares, Retrieval.Average average) {
    double error = 0;
    for (int[] question : parties) {
      double[] votes = new double[shares.length + 1];
      double total = Double.MIN_NORMAL;
      double rival = 0;
      for (int rank = 0; rank < shares.length; rank++) {
        if (question[rank] != VoteOptions.ABSTAINS) {
          votes[question[rank]] += shares[rank];
          total += shares[rank];
          rival =
              question[rank] > 0 && votes[question[rank]] > rival ? votes[question[rank]] : rival;
        }
      }
      double lead = (votes[0] - rival) / total;
      error += WRONG_SHARE * (1 - Math.signum(lead)) / 2 + (1 - WRONG_SHARE) * loss(lead);
    }
    return error;
  }

  @Override
  public void addSlopes(double[] shares, double scale, double[] slopes) {
    for (int[] question : parties) {
      double right = LEAST_SHARE;
      for (int rank = 0; rank < shares.length; rank++) {
        right += question[rank] == 0 ? shares[rank] : 0;
      }
      for (int rank = 0; rank < shares.length; rank++) {
        slopes[rank] -= question[rank] == 0 ? 1 / right : 0;
      }
    }
  }
}
