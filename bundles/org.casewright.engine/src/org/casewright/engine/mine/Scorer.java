package org.casewright.engine.mine;

import java.util.Arrays;
import org.casewright.core.vocabulary.Kind;
import org.casewright.core.vocabulary.Side;
import org.casewright.mining.Items;
import org.casewright.mining.Mark;

/** Scores itemsets on near pairs, one after another. For one thread. */
final class Scorer {
  /** An itemset in one direction, and how it does as a rule. */
  record Result(int[] items, Score score, float merit, PairSet confirming) {}

  private static final PairSet NO_PAIRS = PairSet.all(0);

  private final Trial trial;
  private final Catalogue catalogue;

  // Itemsets come in runs with the same solution items, so their pairs are kept for the next one.
  private int[] solution = {-1};
  private PairSet applicable = NO_PAIRS;
  private float baseRate;
  private boolean settles;

  Scorer(Trial trial) {
    this.trial = trial;
    catalogue = trial.input().catalogue();
  }

  /** Only an itemset that changes both problem and solution reads as a rule. */
  Result score(int[] items) {
    PairSet fired = NO_PAIRS;
    if (trial.input().transactions().isChanging(items)) {
      takeSolutionOf(items);
      fired = trial.firing(applicable, items);
    }
    if (fired.size() == 0) {
      return new Result(items, Score.NONE, (float) Score.NONE.merit(), NO_PAIRS);
    }
    PairSet confirming = trial.confirming(fired, solution);
    Score score = new Score(fired.size(), confirming.size(), baseRate);
    // That a symbol becomes something else, without saying what, is easy to confirm and worth less.
    double merit = settles ? score.merit() : Math.min(score.merit(), score.merit() / 2);
    return new Result(items, score, (float) merit, confirming);
  }

  private void takeSolutionOf(int[] items) {
    int[] own = Arrays.stream(items).filter(trial.input().transactions()::isOfSolution).toArray();
    if (!Arrays.equals(own, solution)) {
      solution = own;
      applicable = trial.firing(trial.all(), own);
      baseRate = (float) trial.confirming(applicable, own).size() / applicable.size();
      settles =
          Arrays.stream(catalogue.changes(own, Side.SOLUTION))
              .anyMatch(
                  item ->
                      Items.mark(item) == Mark.GAINED
                          || catalogue.property(item).attribute().kind() != Kind.SYMBOL);
    }
  }
}
