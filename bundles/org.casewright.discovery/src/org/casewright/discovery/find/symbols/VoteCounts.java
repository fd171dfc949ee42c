package org.casewright.discovery.find.symbols;

import java.util.Arrays;
import org.casewright.discovery.find.pairs.Pairing;

/** The vote on one question for every target, as it stands under the rules chosen so far. */
final class VoteCounts {
  private final VoteOptions question;
  private final Pairing pairs;

  private final int[] truths;
  private final double[][] votes;
  private final double[] losses;

  /** By target and source, the bin that it votes for, and the strength of the rule behind that. */
  private final int[][] proposals;

  private final double[][] strengths;

  /** By target and source, the bin of the source's own solution; and by target, all those bins. */
  private final byte[][] stored;

  private final long[] held;

  /** What a rule would save: the sum over the targets, and the root of the sum of squares. */
  record VoteGain(double sum, double noise) {}

  /**
   * @param pairs of cases whose solutions are known
   */
  VoteCounts(VoteOptions question, Pairing pairs) {

    this.question = question;
    this.pairs = pairs;
    truths =
        Arrays.stream(pairs.targets()).map(row -> question.bin(question.option(row))).toArray();
    votes = new double[pairs.size()][question.bins()];
    losses = new double[pairs.size()];
    proposals = new int[pairs.size()][];
    strengths = new double[pairs.size()][];
    stored = new byte[pairs.size()][];
    held = new long[pairs.size()];
    for (int at = 0; at < pairs.size(); at++) {
      int[] sources = pairs.sources()[at];
      proposals[at] = new int[sources.length];
      strengths[at] = new double[sources.length];
      stored[at] = new byte[sources.length];
      for (int rank = 0; rank < sources.length; rank++) {
        stored[at][rank] = (byte) question.bin(question.option(sources[rank]));
        held[at] |= 1L << stored[at][rank];
        int start = question.start(sources[rank], pairs.targets()[at]);
        // What an accepted rule has changed, no learned rule overrides.
        strengths[at][rank] =
            start == question.option(sources[rank]) ? 0 : Double.POSITIVE_INFINITY;
        proposals[at][rank] =
            start == VoteOptions.ABSTAINS ? question.bins() - 1 : question.bin(start);
        votes[at][proposals[at][rank]] += pairs.shares()[at][rank];
      }
      losses[at] = loss(at, votes[at]);
    }
  }

  VoteOptions question() {
    return question;
  }

  int truth(int at) {
    return truths[at];
  }

  double loss(int at) {
    return losses[at];
  }

  /**
   * @param inside the positions of the targets in the rule's conjunction
   */
  VoteGain gain(SymbolRule rule, int[] inside) {
    double sum = 0;
    double squares = 0;
    double[] changed = new double[question.bins()];
    for (int at : inside) {
      if ((held[at] & rule.replaced()) != 0) {
        System.arraycopy(votes[at], 0, changed, 0, changed.length);
        move(rule, at, changed);
        double saved = losses[at] - loss(at, changed);
        sum += saved;
        squares += saved * saved;
      }
    }
    return new VoteGain(sum, Math.sqrt(squares));
  }

  /** Lets the rule fire, and gives the bins of the solutions that it changed. */
  long apply(SymbolRule rule, int[] inside) {
    long replaced = 0;
    for (int at : inside) {
      for (int rank = 0; rank < proposals[at].length; rank++) {
        if (prevails(rule, at, rank)) {
          replaced |= 1L << question.bin(question.option(pairs.sources()[at][rank]));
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

  /** As {@link #prevails}, spelt out because the search spends most of its time here. */
  private void move(SymbolRule rule, int at, double[] shares) {
    byte[] bins = rule.from().feature().bins();
    long from = rule.from().mask();
    int[] sources = pairs.sources()[at];
    double[] parts = pairs.shares()[at];
    byte[] own = stored[at];
    for (int rank = 0; rank < sources.length; rank++) {
      if ((rule.replaced() >>> own[rank] & from >>> bins[sources[rank]] & 1) != 0
          && rule.strength() > strengths[at][rank]) {
        shares[proposals[at][rank]] -= parts[rank];
        shares[rule.option()] += parts[rank];
      }
    }
  }

  private boolean prevails(SymbolRule rule, int at, int rank) {
    return rule.strength() > strengths[at][rank] && rule.firesFrom(pairs.sources()[at][rank]);
  }

  private double loss(int at, double[] shares) {
    double rival = 0;
    for (int bin = 0; bin < shares.length; bin++) {
      rival = bin != truths[at] && shares[bin] > rival ? shares[bin] : rival;
    }
    // To mend whichever near source is retrieved counts as much as to win the vote of them all.
    double right = shares[truths[at]];
    return (Votes.loss(right - rival) + 1 - right) / 2;
  }
}
