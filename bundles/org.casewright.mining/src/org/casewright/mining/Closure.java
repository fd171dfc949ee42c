package org.casewright.mining;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.casewright.core.Progress;

/** Closes single itemsets: adds every item that all of their pairs hold. For one thread. */
public final class Closure {
  /** A closed itemset, and the number of pairs that hold it. */
  public record Closed(int[] items, long support) {}

  private final Extender extender;
  private final Optional<Rectangle> root;
  private final Map<Integer, Integer> ranks = new HashMap<>();

  public Closure(Transactions transactions, Progress progress) {
    SearchSpace space = new SearchSpace(transactions, 1, false, progress);
    extender = new Extender(space);
    root = space.pairs > 0 ? Optional.of(extender.root()) : Optional.empty();
    for (int rank = 0; rank < space.properties.length; rank++) {
      ranks.put(space.properties[rank], rank);
    }
  }

  /** Empty if no pair holds all the items. */
  public Optional<Closed> of(int[] items) {
    Rectangle pairs = root.isPresent() ? root.get() : null;
    for (int at = 0; at < items.length && pairs != null; at++) {
      int rank = ranks.getOrDefault(Items.property(items[at]), -1);
      pairs = rank < 0 ? null : extender.with(pairs, rank, Items.mark(items[at]));
    }
    if (pairs == null) {
      return Optional.empty();
    }
    int[] closed = new int[ranks.size()];
    extender.open(pairs);
    return Optional.of(
        new Closed(Arrays.copyOf(closed, extender.list(pairs, closed)), pairs.support));
  }
}
