package org.casewright.discovery.evidence;

import java.util.Arrays;
import org.casewright.discovery.itemsets.Catalogue;
import org.casewright.discovery.itemsets.ItemsetScore;
import org.casewright.mining.Items;
import org.casewright.mining.Mark;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;

/** Scores itemsets on near pairs, one after another. For one thread. */
public final class ItemsetScorer {
  /** An itemset in one direction, and how it does as a rule. */
  record ScoredItemset(int[] items, ItemsetScore score, float merit, PairSet confirming) {}

  /**
   * Three standard errors, not two: an itemset that is shown is the best of many that were tried.
   */
  private static final double Z = 3;

  private static final float UNTRIED = -1;
  private static final float ALWAYS_WRONG = -2;
  private static final PairSet NO_PAIRS = PairSet.all(0);

  private final NearPairMatches matches;
  private final Catalogue catalogue;

  // Itemsets come in runs with the same solution items, so their pairs are kept for the next one.
  private int[] solution = {-1};
  private PairSet applicable = NO_PAIRS;
  private float baseRate;
  private boolean settles;

  ItemsetScorer(NearPairMatches matches) {
    this.matches = matches;
    catalogue = matches.input().catalogue();
  }

  /** Only an itemset that changes both problem and solution reads as a rule. */
  ScoredItemset score(int[] items) {
    PairSet fired = NO_PAIRS;
    if (matches.input().transactions().isChanging(items)) {
      takeSolutionOf(items);
      fired = matches.firing(applicable, items);
    }
    if (fired.size() == 0) {
      return new ScoredItemset(items, ItemsetScore.NONE, UNTRIED, NO_PAIRS);
    }
    PairSet confirming = matches.confirming(fired, solution);
    ItemsetScore score = new ItemsetScore(fired.size(), confirming.size(), baseRate);
    return new ScoredItemset(
        items,
        score,
        confirming.size() == 0 ? ALWAYS_WRONG : merit(score, matches.targets(fired)),
        confirming);
  }

  /** The lower end of Wilson's interval for a share. */
  private static double surely(double part, double whole) {
    return (part
            + Z * Z / 2
            - Z * Math.sqrt(Math.max(0, part * (whole - part) / whole) + Z * Z / 4))
        / (whole + Z * Z);
  }

  /**
   * What itemsets are ranked by, from -1 to 1: how much of the way from the base rate to certainty
   * the confidence surely goes. So 40 of 42 comes before 2 of 2, and a change that would have come
   * anyway earns little.
   */
  private float merit(ItemsetScore score, int targets) {
    double gain = surely(score.confidence() * targets, targets) - baseRate;
    // That a symbol becomes something else, without saying what, is easy to confirm and worth less.
    return (float) (gain > 0 ? gain / (1 - baseRate) / (settles ? 1 : 2) : gain);
  }

  private void takeSolutionOf(int[] items) {
    int[] own = Arrays.stream(items).filter(matches.input().transactions()::isOfSolution).toArray();
    if (!Arrays.equals(own, solution)) {
      solution = own;
      applicable = matches.firing(matches.all(), own);
      baseRate = (float) matches.confirming(applicable, own).size() / applicable.size();
      settles =
          Arrays.stream(catalogue.changes(own, Side.SOLUTION))
              .anyMatch(
                  item ->
                      Items.mark(item) == Mark.GAINED
                          || catalogue.property(item).attribute().kind() != Kind.SYMBOL);
    }
  }
}
