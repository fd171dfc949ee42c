package org.casewright.mining;

import org.eclipse.jdt.annotation.Nullable;

/**
 * A closed itemset in the search tree: the pairs that hold it are its sources times its targets.
 */
final class Rectangle {
  final CaseSet sources;
  final CaseSet targets;
  final long support;

  /** The bit of the item that led here from its parent; -1 at the root. */
  final int bit;

  /** Where the candidates that follow that item start. */
  final int firstCandidate;

  /** Shared with its siblings; see {@link Extender}. */
  int[] candidates;

  @Nullable Rectangle nextSibling;

  Rectangle(
      CaseSet sources,
      CaseSet targets,
      long support,
      int bit,
      int[] candidates,
      int firstCandidate) {
    this.sources = sources;
    this.targets = targets;
    this.support = support;
    this.bit = bit;
    this.candidates = candidates;
    this.firstCandidate = firstCandidate;
  }
}
