package org.casewright.engine.mine;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.casewright.core.Progress;
import org.casewright.core.vocabulary.Kind;
import org.casewright.core.vocabulary.Side;
import org.casewright.mining.Items;
import org.casewright.mining.Itemsets;
import org.casewright.mining.Mark;
import org.casewright.mining.Transactions;

/**
 * Scores itemsets on near pairs, turns each the way that scores better, and puts the best first.
 */
final class Ranking {
  private static final int ROWS_A_TASK = 2048;

  private final Trial trial;
  private final Formatted input;

  // Itemsets come in runs with the same solution items, so their pairs are kept for the next one.
  private int[] solution = {-1};
  private PairSet applicable = PairSet.all(0);
  private PairSet shown = applicable;

  private Ranking(Trial trial) {
    this.trial = trial;
    input = trial.input();
  }

  static ItemsetTable rank(Itemsets found, Trial trial, Progress progress) {
    Transactions transactions = trial.input().transactions();
    Score[] scores = new Score[found.size()];
    double[] merits = new double[found.size()];
    boolean[] turned = new boolean[found.size()];
    progress.begin("Ranking", found.size());
    IntStream.rangeClosed(0, found.size() / ROWS_A_TASK)
        .parallel()
        .forEach(
            task -> {
              Ranking forward = new Ranking(trial);
              Ranking backward = new Ranking(trial);
              for (int row = task * ROWS_A_TASK;
                  row < Math.min(found.size(), (task + 1) * ROWS_A_TASK);
                  row++) {
                progress.checkCancelled();
                int[] items = found.items(row);
                Score stated = forward.score(items);
                Score mirrored =
                    transactions.isSymmetric() ? backward.score(Items.mirror(items)) : stated;
                double statedMerit = merit(stated, items, trial.input().catalogue());
                double mirroredMerit =
                    transactions.isSymmetric()
                        ? merit(mirrored, Items.mirror(items), trial.input().catalogue())
                        : 0;
                turned[row] = mirroredMerit > statedMerit;
                merits[row] = Math.max(statedMerit, mirroredMerit);
                scores[row] = turned[row] ? mirrored : stated;
              }
              progress.advance(ROWS_A_TASK);
            });

    int[] order = IntStream.range(0, found.size()).toArray();
    order = RowSorter.sort(order, found::support, true);
    order = RowSorter.sort(order, row -> merits[row], true);
    Itemsets ranked = new Itemsets();
    for (int row : order) {
      ranked.add(
          turned[row] ? Items.mirror(found.items(row)) : found.items(row), found.support(row));
    }
    return new ItemsetTable(
        trial.input().catalogue(),
        transactions.pairs(),
        transactions.isSymmetric(),
        ranked,
        Arrays.stream(order).mapToObj(row -> scores[row]).toList());
  }

  /**
   * That a symbol becomes something else, without saying what, is easy to confirm and worth less.
   */
  private static double merit(Score score, int[] items, Catalogue catalogue) {
    boolean settles = false;
    for (int item : catalogue.changes(items, Side.SOLUTION)) {
      settles |=
          Items.mark(item) == Mark.GAINED
              || catalogue.property(item).attribute().kind() != Kind.SYMBOL;
    }
    return settles ? score.merit() : score.merit() / 2;
  }

  /** Only an itemset that changes both problem and solution reads as a rule. */
  private Score score(int[] items) {
    Transactions transactions = input.transactions();
    if (!transactions.isChanging(items)) {
      return Score.NONE;
    }
    int[] ofSolution = Arrays.stream(items).filter(transactions::isOfSolution).toArray();
    if (!Arrays.equals(ofSolution, solution)) {
      solution = ofSolution;
      applicable = trial.firing(trial.all(), solution);
      shown = trial.confirming(applicable, solution);
    }
    PairSet fired = trial.firing(applicable, items);
    return fired.size() == 0
        ? Score.NONE
        : new Score(
            fired.size(),
            trial.confirming(fired, solution).size(),
            (float) shown.size() / applicable.size());
  }
}
