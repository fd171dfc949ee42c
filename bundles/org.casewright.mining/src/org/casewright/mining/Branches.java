package org.casewright.mining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.casewright.runtime.Progress;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Divides the search tree among threads, always in the same order. The top of the tree goes itemset
 * by itemset, and below it whole subtrees.
 */
final class Branches {
  private static final int SUBTREE_DEPTH = 2;

  /**
   * A share of the work.
   *
   * @param withDescendants false if they are assigned separately
   */
  record Subtree(int number, Rectangle top, boolean withDescendants) {}

  private final SearchSpace space;
  private final Extender extender;
  private final Progress progress;

  /**
   * By depth. Children come with the most candidates last, so a stack yields large subtrees first.
   */
  private final List<Deque<Rectangle>> waiting = new ArrayList<>();

  private int assigned;

  Branches(SearchSpace space, Progress progress) {
    this.space = space;
    this.progress = progress;
    extender = new Extender(space);
    for (int depth = 0; depth <= SUBTREE_DEPTH; depth++) {
      waiting.add(new ArrayDeque<>());
    }
    if (space.pairs >= space.minSupport) {
      waiting.get(0).push(Extender.root(space));
    }
  }

  synchronized @Nullable Subtree next() {
    for (int depth = SUBTREE_DEPTH; depth >= 0; depth--) {
      if (!waiting.get(depth).isEmpty()) {
        Rectangle top = waiting.get(depth).pop();
        if (depth < SUBTREE_DEPTH) {
          split(top, depth);
        }
        return new Subtree(assigned++, top, depth == SUBTREE_DEPTH);
      }
    }
    return null;
  }

  private void split(Rectangle top, int depth) {
    extender.open(top);
    while (extender.next()) {
      progress.checkCancelled();
      waiting.get(depth + 1).push(extender.child.copy(space));
    }
    if (depth == 0) {
      progress.begin("Mining", waiting.get(1).size());
    } else {
      progress.advance(1);
    }
  }
}
