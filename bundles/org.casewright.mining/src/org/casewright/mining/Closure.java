package org.casewright.mining;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.casewright.core.Progress;
import org.eclipse.jdt.annotation.Nullable;

/** Closes single itemsets: adds every item that all of their pairs hold. For one thread. */
public final class Closure {
  /** A closed itemset, and the number of pairs that hold it. */
  public record Closed(int[] items, long support) {}

  private final Transactions transactions;
  private final Extender extender;
  private final @Nullable Rectangle root;
  private final Map<Integer, Integer> ranks = new HashMap<>();

  public Closure(Transactions transactions, Progress progress) {
    this.transactions = transactions;
    SearchSpace space = new SearchSpace(transactions, 1, false, progress);
    extender = new Extender(space);
    root = space.pairs > 0 ? extender.root() : null;
    for (int rank = 0; rank < space.properties.length; rank++) {
      ranks.put(space.properties[rank], rank);
    }
  }

  /** Empty if no pair holds all the items. */
  public Optional<Closed> of(int[] items) {
    return list(pairsOf(items));
  }

  /** The most frequent closed itemset that has these items and a change in the problem. */
  public Optional<Closed> mostFrequentChanging(int[] items) {
    Rectangle pairs = pairsOf(items);
    if (pairs == null) {
      return Optional.empty();
    }
    Rectangle best = null;
    for (int item : transactions.items().stream().toArray()) {
      if (Items.isChange(item) && !transactions.isOfSolution(item)) {
        Rectangle better = with(pairs, item, best == null ? 1 : best.support + 1);
        best = better == null ? best : better;
      }
    }
    return list(best);
  }

  private @Nullable Rectangle pairsOf(int[] items) {
    Rectangle pairs = root;
    for (int at = 0; at < items.length && pairs != null; at++) {
      pairs = with(pairs, items[at], 1);
    }
    return pairs;
  }

  private @Nullable Rectangle with(Rectangle pairs, int item, long least) {
    int rank = ranks.getOrDefault(Items.property(item), -1);
    return rank < 0 ? null : extender.with(pairs, rank, Items.mark(item), least);
  }

  private Optional<Closed> list(@Nullable Rectangle pairs) {
    if (pairs == null) {
      return Optional.empty();
    }
    int[] closed = new int[ranks.size()];
    extender.open(pairs);
    return Optional.of(
        new Closed(Arrays.copyOf(closed, extender.list(pairs, closed)), pairs.support));
  }
}
