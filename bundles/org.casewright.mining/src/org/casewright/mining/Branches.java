package org.casewright.mining;

import org.casewright.core.Progress;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Deals the search tree out to threads, in the order in which one thread would walk it. The top of
 * the tree goes itemset by itemset, and below it whole subtrees.
 */
final class Branches {
  private static final int SUBTREE_DEPTH = 2;

  /**
   * A share of the work.
   *
   * @param withDescendants false if they are dealt separately
   */
  record Branch(int number, Rectangle top, boolean withDescendants) {}

  private final Extender extender;
  private final Progress progress;
  private final @Nullable Rectangle[] waiting = new @Nullable Rectangle[SUBTREE_DEPTH + 1];
  private int dealt;

  Branches(SearchSpace space, Progress progress) {
    this.progress = progress;
    extender = new Extender(space);
    if (space.pairs >= space.minSupport) {
      waiting[0] = extender.root();
    }
  }

  synchronized @Nullable Branch next() {
    for (int depth = SUBTREE_DEPTH; depth >= 0; depth--) {
      Rectangle top = waiting[depth];
      if (top != null) {
        waiting[depth] = top.nextSibling;
        if (depth < SUBTREE_DEPTH) {
          extender.open(top);
          waiting[depth + 1] = extender.children(top);
          report(depth);
        }
        return new Branch(dealt++, top, depth == SUBTREE_DEPTH);
      }
    }
    return null;
  }

  private void report(int depth) {
    if (depth > 0) {
      progress.advance(1);
      return;
    }
    int children = 0;
    for (Rectangle child = waiting[1]; child != null; child = child.nextSibling) {
      children++;
    }
    progress.begin("Mining", children);
  }
}
