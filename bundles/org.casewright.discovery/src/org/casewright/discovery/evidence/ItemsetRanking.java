package org.casewright.discovery.evidence;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.stream.IntStream;
import org.casewright.discovery.input.MiningInput;
import org.casewright.discovery.itemsets.ItemsetScore;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.itemsets.RowSorter;
import org.casewright.mining.Items;
import org.casewright.mining.Itemsets;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Side;

/**
 * Turns each itemset the way that scores better, and puts the best first. An itemset leads if it is
 * the best explanation of some change in some near pair. All that lead come before all others, or
 * the variants of one good itemset would fill the first pages.
 */
public final class ItemsetRanking {
  private static final int ROWS_A_TASK = 2048;

  private final Itemsets found;
  private final NearPairMatches matches;
  private final ItemsetScore[] scores;
  private final float[] merits;
  private final boolean[] turned;
  private final int[] bySupport;
  private final int[] placeBySupport;

  /**
   * By solution item and near pair: the best merit, above its row's place by support from the end.
   */
  private final Map<Integer, AtomicLongArray> best = new ConcurrentHashMap<>();

  private ItemsetRanking(Itemsets found, NearPairMatches matches) {
    this.found = found;
    this.matches = matches;
    scores = new ItemsetScore[found.size()];
    merits = new float[found.size()];
    turned = new boolean[found.size()];
    bySupport = RowSorter.sort(IntStream.range(0, found.size()).toArray(), found::support, true);
    placeBySupport = new int[found.size()];
    for (int place = 0; place < bySupport.length; place++) {
      placeBySupport[bySupport[place]] = place;
    }
  }

  public static ItemsetTable rank(Itemsets found, NearPairMatches matches, Progress progress) {
    ItemsetRanking ranking = new ItemsetRanking(found, matches);
    progress.begin("Ranking", found.size());
    IntStream.rangeClosed(0, found.size() / ROWS_A_TASK)
        .parallel()
        .forEach(
            task ->
                ranking.score(
                    task * ROWS_A_TASK,
                    Math.min(found.size(), (task + 1) * ROWS_A_TASK),
                    progress));
    return ranking.table();
  }

  private void score(int from, int to, Progress progress) {
    ItemsetScorer forward = new ItemsetScorer(matches);
    ItemsetScorer backward = new ItemsetScorer(matches);
    for (int row = from; row < to; row++) {
      progress.checkCancelled();
      ItemsetScorer.ScoredItemset stated = forward.score(found.items(row));
      ItemsetScorer.ScoredItemset mirrored =
          matches.input().transactions().isSymmetric()
              ? backward.score(Items.mirror(stated.items()))
              : stated;
      turned[row] = mirrored.merit() > stated.merit();
      ItemsetScorer.ScoredItemset better = turned[row] ? mirrored : stated;
      scores[row] = better.score();
      merits[row] = better.merit();
      if (better.merit() > 0) {
        compete(better, row);
      }
    }
    progress.advance(to - from);
  }

  private void compete(ItemsetScorer.ScoredItemset result, int row) {
    long bid =
        (long) Float.floatToIntBits(result.merit()) << Integer.SIZE
            | found.size() - placeBySupport[row];
    int[] pairs = result.confirming().members();
    for (int change : matches.input().catalogue().changes(result.items(), Side.SOLUTION)) {
      AtomicLongArray bids =
          best.computeIfAbsent(change, first -> new AtomicLongArray(matches.near().size()));
      for (int pair : pairs) {
        if (bid > bids.get(pair)) {
          bids.accumulateAndGet(pair, bid, Math::max);
        }
      }
    }
  }

  private ItemsetTable table() {
    BitSet leading = new BitSet();
    for (AtomicLongArray bids : best.values()) {
      for (int pair = 0; pair < bids.length(); pair++) {
        if (bids.get(pair) != 0) {
          leading.set(bySupport[found.size() - (int) bids.get(pair)]);
        }
      }
    }
    int[] order =
        RowSorter.sort(bySupport, row -> merits[row] + (leading.get(row) ? 1.0 : 0.0), true);
    Itemsets ranked = new Itemsets();
    for (int row : order) {
      ranked.add(
          turned[row] ? Items.mirror(found.items(row)) : found.items(row), found.support(row));
    }
    MiningInput input = matches.input();
    return new ItemsetTable(
        input.catalogue(),
        input.transactions().pairs(),
        input.transactions().isSymmetric(),
        ranked,
        Arrays.stream(order).mapToObj(row -> scores[row]).toList());
  }
}
