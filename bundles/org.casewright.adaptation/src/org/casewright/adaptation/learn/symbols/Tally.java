package org.casewright.adaptation.learn.symbols;

import java.util.Arrays;
import org.casewright.adaptation.learn.pairs.Pairing;

/** The vote on one ballot for every target, as it stands under the rules chosen so far. */
final class Tally {
  private final Ballot ballot;
  private final Pairing pairs;
  private final int[] truths;
  private final double[][] votes;
  private final double[] losses;

  /** By target and source, the bin that it votes for, and the strength of the rule behind that. */
  private final int[][] proposals;

  private final double[][] strengths;

  /** What a rule would save: the sum over the targets, and the root of the sum of squares. */
  record Gain(double sum, double noise) {}

  /**
   * @param pairs of cases whose solutions are known
   */
  Tally(Ballot ballot, Pairing pairs) {
    this.ballot = ballot;
    this.pairs = pairs;
    truths = Arrays.stream(pairs.targets()).map(row -> ballot.bin(ballot.option(row))).toArray();
    votes = new double[pairs.size()][ballot.bins()];
    losses = new double[pairs.size()];
    proposals = new int[pairs.size()][];
    strengths = new double[pairs.size()][];
    for (int at = 0; at < pairs.size(); at++) {
      int[] sources = pairs.sources()[at];
      proposals[at] = new int[sources.length];
      strengths[at] = new double[sources.length];
      for (int rank = 0; rank < sources.length; rank++) {
        int start = ballot.start(sources[rank], pairs.targets()[at]);
        // What an accepted rule has changed, no learned rule overrides.
        strengths[at][rank] = start == ballot.option(sources[rank]) ? 0 : Double.POSITIVE_INFINITY;
        proposals[at][rank] = start == Ballot.ABSTAINS ? ballot.bins() - 1 : ballot.bin(start);
        votes[at][proposals[at][rank]] += pairs.shares()[at][rank];
      }
      losses[at] = loss(at, votes[at]);
    }
  }

  Ballot ballot() {
    return ballot;
  }

  int truth(int at) {
    return truths[at];
  }

  double loss(int at) {
    return losses[at];
  }

  /**
   * @param inside the positions of the targets in the rule's zone
   */
  Gain gain(Switch rule, int[] inside) {
    double sum = 0;
    double squares = 0;
    double[] changed = new double[ballot.bins()];
    for (int at : inside) {
      if (votes[at][rule.option()] < 1 - 1e-6) {
        System.arraycopy(votes[at], 0, changed, 0, changed.length);
        for (int rank = 0; rank < proposals[at].length; rank++) {
          if (proposals[at][rank] != rule.option() && prevails(rule, at, rank)) {
            changed[proposals[at][rank]] -= pairs.shares()[at][rank];
            changed[rule.option()] += pairs.shares()[at][rank];
          }
        }
        double saved = losses[at] - loss(at, changed);
        sum += saved;
        squares += saved * saved;
      }
    }
    return new Gain(sum, Math.sqrt(squares));
  }

  /** Lets the rule fire, and gives the bins of the solutions that it changed. */
  long apply(Switch rule, int[] inside) {
    long replaced = 0;
    for (int at : inside) {
      for (int rank = 0; rank < proposals[at].length; rank++) {
        if (prevails(rule, at, rank)) {
          replaced |= 1L << ballot.bin(ballot.option(pairs.sources()[at][rank]));
          votes[at][proposals[at][rank]] -= pairs.shares()[at][rank];
          votes[at][rule.option()] += pairs.shares()[at][rank];
          proposals[at][rank] = rule.option();
          strengths[at][rank] = rule.strength();
        }
      }
      losses[at] = loss(at, votes[at]);
    }
    return replaced;
  }

  private boolean prevails(Switch rule, int at, int rank) {
    return rule.strength() > strengths[at][rank] && rule.firesFrom(pairs.sources()[at][rank]);
  }

  private double loss(int at, double[] shares) {
    double rival = 0;
    for (int bin = 0; bin < shares.length; bin++) {
      rival = bin != truths[at] && shares[bin] > rival ? shares[bin] : rival;
    }
    return Votes.loss(shares[truths[at]] - rival);
  }
}
