package org.casewright.discovery.find.symbols;

/** What symbolic rules are sought for. */
enum SearchAim {
  /** To win a tuned vote. With the source's problem and solution, a rule has up to 8 conditions. */
  LEARNING(6),

  /**
   * To mend whichever near source is retrieved, as much as the vote of those that tie. No
   * cross-validation guards these rules, and short ones owe less to chance.
   */
  REVIEW(4);

  private final int mostTests;

  SearchAim(int mostTests) {
    this.mostTests = mostTests;
  }

  /** How many features of the target a rule may test. */
  int mostTests() {
    return mostTests;
  }

  /** From 0 to 1, given the truth's share of the votes and that of its strongest rival. */
  double loss(double right, double rival) {
    double ofVote = Votes.loss(right - rival);
    return this == LEARNING ? ofVote : (ofVote + 1 - right) / 2;
  }
}
