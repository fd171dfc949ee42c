package org.casewright.mining;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.casewright.runtime.Progress;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Finds the frequent closed itemsets of pairs of cases. The pairs that hold an itemset are a set of
 * sources times a set of targets, so the search works on cases, never on pairs.
 *
 * @param minSupport the fewest pairs that must hold an itemset
 */
public record Miner(Transactions transactions, long minSupport, Keep keep, int threads) {

  /** On every core. */
  public Miner(Transactions transactions, long minSupport, Keep keep) {
    this(transactions, minSupport, keep, Runtime.getRuntime().availableProcessors());
  }

  /** The number of itemsets, mirrors included. */
  public long count(Progress progress) {
    return search(Long.MAX_VALUE, null, progress);
  }

  /** Stops early, and returns {@code limit + 1}, if there are more than the limit. */
  public long count(long limit, Progress progress) {
    long found = search(limit, null, progress);
    return found > limit ? limit + 1 : found;
  }

  /**
   * Hands the itemsets to the calling thread in batches, in an order that does not depend on the
   * number of threads. Where the pairs are symmetric, only one of an itemset and its {@linkplain
   * Items#mirror(int[]) mirror} is listed.
   *
   * @return the number of itemsets, mirrors included
   */
  public long list(Consumer<Itemsets> receiver, Progress progress) {
    return search(Long.MAX_VALUE, receiver, progress);
  }

  private long search(long limit, @Nullable Consumer<Itemsets> receiver, Progress progress) {
    SearchSpace space = new SearchSpace(transactions, minSupport, keep == Keep.CHANGING, progress);
    Branches branches = new Branches(space, progress);
    ResultQueue results = new ResultQueue(threads);
    AtomicLong total = new AtomicLong();
    try {
      for (int thread = 0; thread < threads; thread++) {
        new Searcher(space, branches, results, total, limit, receiver != null).start();
      }
      for (Itemsets batch = results.take(progress); batch != null; batch = results.take(progress)) {
        if (receiver != null) {
          receiver.accept(batch);
        }
      }
      return total.get();
    } finally {
      results.stop();
    }
  }
}
