package org.casewright.mining;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.casewright.runtime.Progress;

/** Closes single itemsets: adds every item that all of their pairs hold. For one thread. */
public final class Closure {
  /** A closed itemset, and the number of pairs that hold it. */
  public record Closed(int[] items, long support) {}

  private final Transactions transactions;
  private final SearchSpace space;
  private final Extender extender;
  private final Optional<Rectangle> root;
  private final Map<Integer, Integer> ranks = new HashMap<>();

  public Closure(Transactions transactions, Progress progress) {
    this.transactions = transactions;
    space = new SearchSpace(transactions, 1, false, progress);
    extender = new Extender(space);
    root = space.pairs > 0 ? Optional.of(Extender.root(space)) : Optional.empty();
    for (int rank = 0; rank < space.properties.length; rank++) {
      ranks.put(space.properties[rank], rank);
    }
  }

  /** Empty if no pair holds all the items. */
  public Optional<Closed> of(int[] items) {
    return pairsOf(items).map(this::list);
  }

  /** The most frequent closed itemset that has these items and a change in the problem. */
  public Optional<Closed> mostFrequentChanging(int[] items) {
    Optional<Rectangle> pairs = pairsOf(items);
    if (pairs.isEmpty()) {
      return Optional.empty();
    }
    extender.open(pairs.get());
    Optional<Closed> best = Optional.empty();
    for (int item : transactions.items().stream().toArray()) {
      if (Items.isChange(item)
          && !transactions.isOfSolution(item)
          && add(item, best.map(Closed::support).orElse(0L) + 1)) {
        best = Optional.of(list(extender.child));
      }
    }
    return best;
  }

  private Optional<Rectangle> pairsOf(int[] items) {
    Optional<Rectangle> pairs = root;
    for (int at = 0; at < items.length && pairs.isPresent(); at++) {
      extender.open(pairs.get());
      pairs = add(items[at], 1) ? Optional.of(extender.child.copy(space)) : Optional.empty();
    }
    return pairs;
  }

  private boolean add(int item, long least) {
    int rank = ranks.getOrDefault(Items.property(item), -1);
    return rank >= 0 && extender.add(rank, Items.mark(item), least);
  }

  private Closed list(Rectangle pairs) {
    int[] closed = new int[ranks.size()];
    return new Closed(Arrays.copyOf(closed, space.list(pairs, closed)), pairs.support);
  }
}
