package org.casewright.mining;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.casewright.runtime.Progress;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Carries itemsets from the searching threads to the calling one in the order of their branches,
 * and makes a thread wait that has run too far ahead.
 */
final class ResultQueue {
  private static final int MOST_WAITING_ITEMS = 1 << 22;
  private static final long POLL_MILLISECONDS = 20;

  private final Map<Integer, Deque<Itemsets>> waiting = new HashMap<>();
  private final BitSet finished = new BitSet();
  private int current;
  private long waitingItems;
  private int searchers;
  private @Nullable Throwable failure;
  private volatile boolean stopped;

  ResultQueue(int searchers) {
    this.searchers = searchers;
  }

  boolean isStopped() {
    return stopped;
  }

  synchronized void stop() {
    stopped = true;
    notifyAll();
  }

  synchronized void fail(Throwable cause) {
    failure = cause;
    stop();
  }

  synchronized void leave() {
    searchers--;
    notifyAll();
  }

  synchronized void put(int branch, Itemsets batch, boolean isLast) {
    // The current branch may always keep the caller busy, or those ahead of it would wait forever.
    while (!stopped
        && waitingItems > MOST_WAITING_ITEMS
        && (branch != current || waiting.containsKey(branch))) {
      pause();
    }
    if (batch.size() > 0) {
      waiting.computeIfAbsent(branch, first -> new ArrayDeque<>()).add(batch);
      waitingItems += batch.volume();
    }
    finished.set(branch, isLast);
    notifyAll();
  }

  /** The next batch, or nothing once every searcher has left. Throws what a searcher has thrown. */
  synchronized @Nullable Itemsets take(Progress progress) {
    while (true) {
      progress.checkCancelled();
      throwFailure();
      if (waiting.containsKey(current)) {
        Deque<Itemsets> batches = waiting.get(current);
        Itemsets batch = batches.remove();
        if (batches.isEmpty()) {
          waiting.remove(current);
        }
        waitingItems -= batch.volume();
        notifyAll();
        return batch;
      }
      if (finished.get(current)) {
        current++;
        notifyAll();
      } else if (searchers == 0) {
        return null;
      } else {
        pause();
      }
    }
  }

  private void throwFailure() {
    Throwable cause = failure;
    if (cause instanceof Error) {
      throw (Error) cause;
    }
    if (cause != null) {
      throw (RuntimeException) cause;
    }
  }

  private void pause() {
    try {
      wait(POLL_MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }
}
