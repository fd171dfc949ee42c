package org.casewright.mining;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.casewright.mining.Branches.Subtree;

/** One thread of a search: it walks branch after branch, and counts or lists what it meets. */
final class Searcher extends Thread {
  private static final int BATCH_ITEMS = 1 << 15;
  private static final int TALLY_EVERY = 1 << 10;

  private final SearchSpace space;
  private final Branches branches;
  private final ResultQueue results;
  private final AtomicLong total;
  private final long limit;
  private final boolean listing;
  private final int[] items;

  /** One for each depth below a branch's top. */
  private final List<Extender> path = new ArrayList<>();

  private Itemsets batch = new Itemsets();
  private int branch;
  private int untallied;

  /** The search stops once the total, which all its threads share, is over the limit. */
  Searcher(
      SearchSpace space,
      Branches branches,
      ResultQueue results,
      AtomicLong total,
      long limit,
      boolean listing) {
    super("Casewright miner");
    setDaemon(true);
    this.space = space;
    this.branches = branches;
    this.results = results;
    this.total = total;
    this.limit = limit;
    this.listing = listing;
    items = new int[space.properties.length];
  }

  @Override
  public void run() {
    try {
      for (Subtree next = branches.next();
          next != null && !results.isStopped();
          next = branches.next()) {
        walk(next);
        tally();
        if (listing) {
          send(true);
        }
      }
    } catch (RuntimeException | Error e) {
      results.fail(e);
    } finally {
      results.leave();
    }
  }

  private void walk(Subtree share) {
    branch = share.number();
    visit(share.top());
    int depth = share.withDescendants() ? descend(share.top(), 0) : -1;
    while (depth >= 0 && !results.isStopped()) {
      depth = step(depth);
    }
  }

  /** Returns the depth at which to go on. */
  private int step(int depth) {
    Extender extender = path.get(depth);
    if (!extender.next()) {
      return depth - 1;
    }
    visit(extender.child);
    return extender.child.candidatesEnd == 0 ? depth : descend(extender.child, depth + 1);
  }

  private int descend(Rectangle itemset, int depth) {
    if (depth == path.size()) {
      path.add(new Extender(space));
    }
    path.get(depth).open(itemset);
    return depth;
  }

  private void visit(Rectangle itemset) {
    int results = space.results(itemset);
    untallied += results;
    if (untallied >= TALLY_EVERY) {
      tally();
    }
    if (listing && results > 0) {
      batch.add(items, space.list(itemset, items), itemset.support);
      if (batch.volume() >= BATCH_ITEMS) {
        send(false);
      }
    }
  }

  private void tally() {
    if (total.addAndGet(untallied) > limit) {
      results.stop();
    }
    untallied = 0;
  }

  private void send(boolean isLast) {
    results.put(branch, batch, isLast);
    batch = new Itemsets();
  }
}
