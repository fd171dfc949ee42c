package org.casewright.mining;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicLong;
import org.casewright.mining.Branches.Branch;
import org.eclipse.jdt.annotation.Nullable;

/** One thread of a search: it walks branch after branch, and counts or lists what it meets. */
final class Searcher extends Thread {
  private static final int BATCH_ITEMS = 1 << 15;
  private static final int TALLY_EVERY = 1 << 10;

  private final SearchSpace space;
  private final Branches branches;
  private final Outbox outbox;
  private final AtomicLong total;
  private final long limit;
  private final boolean listing;
  private final int[] items;
  private final Deque<Rectangle> resume = new ArrayDeque<>();
  private Itemsets batch = new Itemsets();
  private int untallied;

  /** The search stops once the total, which all its threads share, is over the limit. */
  Searcher(
      SearchSpace space,
      Branches branches,
      Outbox outbox,
      AtomicLong total,
      long limit,
      boolean listing) {
    super("Casewright miner");
    setDaemon(true);
    this.space = space;
    this.branches = branches;
    this.outbox = outbox;
    this.total = total;
    this.limit = limit;
    this.listing = listing;
    items = new int[space.properties.length];
  }

  @Override
  public void run() {
    try {
      Extender extender = new Extender(space);
      for (Branch branch = branches.next();
          branch != null && !outbox.isStopped();
          branch = branches.next()) {
        walk(extender, branch);
        tally();
        if (listing) {
          send(branch, true);
        }
      }
    } catch (RuntimeException | Error e) {
      outbox.fail(e);
    } finally {
      outbox.leave();
    }
  }

  private void walk(Extender extender, Branch branch) {
    visit(extender, branch.top(), branch);
    Rectangle next = branch.withDescendants() ? extender.children(branch.top()) : null;
    while (next != null && !outbox.isStopped()) {
      next = step(extender, next, branch);
    }
  }

  private @Nullable Rectangle step(Extender extender, Rectangle itemset, Branch branch) {
    visit(extender, itemset, branch);
    Rectangle child = extender.children(itemset);
    Rectangle sibling = itemset.nextSibling;
    if (child == null) {
      return sibling != null || resume.isEmpty() ? sibling : resume.pop();
    }
    if (sibling != null) {
      resume.push(sibling);
    }
    return child;
  }

  private void visit(Extender extender, Rectangle itemset, Branch branch) {
    int results = extender.open(itemset);
    untallied += results;
    if (untallied >= TALLY_EVERY) {
      tally();
    }
    if (listing && results > 0) {
      batch.add(items, extender.list(itemset, items), itemset.support);
      if (batch.volume() >= BATCH_ITEMS) {
        send(branch, false);
      }
    }
  }

  private void tally() {
    if (total.addAndGet(untallied) > limit) {
      outbox.stop();
    }
    untallied = 0;
  }

  private void send(Branch branch, boolean isLast) {
    outbox.put(branch.number(), batch, isLast);
    batch = new Itemsets();
  }
}
