package org.casewright.mining;

/**
 * Lists the children of a closed itemset, for one thread. They are the closures of it and one later
 * item that bring in no earlier item, so each closed itemset has exactly one parent (LCM).
 *
 * <p>A candidate is two numbers. The first is its item: twice its bit in the state, plus 1 if it is
 * a gain. The second is its blocker, the earlier bit that its closure brought in at an ancestor.
 * Until the itemset has that bit too, the closure would bring it in again, and is not computed.
 * Candidates are tried from the last, so that a child inherits all that is known of those after it.
 */
final class Extender {
  private static final int UNBLOCKED = Closer.NONE;
  private static final int USELESS = -2;

  /** Filled anew by each successful call. */
  final Rectangle child;

  private final SearchSpace space;
  private final Closer closer;
  private final int firstKept;
  private final int[] survivors;

  // By rank, how many sources and targets have the property; valid where the stamp is the parent's.
  private final long[] counts;
  private final long[] stamps;
  private long stamp;

  private Rectangle parent;
  private int cursor;
  private int survivorsEnd;
  private int endOfWantedBits;

  /** 1 while nothing changes: the sides are then the same, and no case pairs with itself. */
  private int overlap;

  /**
   * Among mirrors, the one that starts with a loss stands for both: 1 at the root, to skip gains.
   */
  private int skippedGain;

  Extender(SearchSpace space) {
    this.space = space;
    closer = new Closer(space);
    firstKept = space.firstKept();
    survivors = new int[2 * Items.MARKS * space.properties.length];
    counts = new long[space.properties.length];
    stamps = new long[space.properties.length];
    child = new Rectangle(space);
    child.candidates = survivors;
    parent = child;
  }

  /** The closure of the empty itemset. There must be a pair. */
  static Rectangle root(SearchSpace space) {
    Extender extender = new Extender(space);
    Rectangle root = extender.child;
    for (int bit = 2 * space.firstKept() - 1; bit >= 0; bit--) {
      int signs = (space.allowed[bit >> 6] >>> bit & 1) == 0 ? 0 : bit < space.firstKept() ? 2 : 1;
      for (int gain = signs - 1; gain >= 0; gain--) {
        root.candidates[root.candidatesEnd++] = 2 * bit + gain;
        root.candidates[root.candidatesEnd++] = UNBLOCKED;
      }
    }
    System.arraycopy(space.matrix.occupied, 0, root.sources, 0, root.sources.length);
    System.arraycopy(space.matrix.occupied, 0, root.targets, 0, root.targets.length);
    root.sourceCount = space.cases;
    root.targetCount = space.cases;
    root.support = space.pairs;
    extender.close();
    return root;
  }

  /** The itemset must stay as it is while its children are listed. */
  void open(Rectangle itemset) {
    parent = itemset;
    stamp++;
    cursor = 0;
    survivorsEnd = 0;
    overlap = space.graph == null && !itemset.hasAny(0, firstKept) ? 1 : 0;
    skippedGain = space.symmetric && itemset.bit < 0 ? 1 : 0;
    endOfWantedBits = space.endOfWantedBits(itemset);
  }

  /** Makes {@link #child} the next child, if there is another. */
  boolean next() {
    int[] candidates = parent.candidates;
    while (cursor < parent.candidatesEnd) {
      int item = candidates[cursor];
      int blocker = inherit(item, candidates[cursor + 1]);
      cursor += 2;
      boolean tried =
          blocker == UNBLOCKED && item >> 1 < endOfWantedBits && (item & skippedGain) == 0;
      if (tried) {
        blocker = extend(item, item >> 1);
      }
      if (blocker != USELESS) {
        child.candidatesEnd = survivorsEnd;
        survivors[survivorsEnd++] = item;
        survivors[survivorsEnd++] = blocker;
      }
      if (tried && blocker == UNBLOCKED) {
        return true;
      }
    }
    return false;
  }

  /** Makes {@link #child} the closure with any one item, unless fewer pairs hold it. */
  boolean add(int rank, Mark mark, long least) {
    int item =
        mark == Mark.KEPT ? 2 * (firstKept + rank) : 2 * rank + (mark == Mark.GAINED ? 1 : 0);
    return measure(item) >= least && extend(item, -1) == UNBLOCKED && child.support >= least;
  }

  /** What is known of a candidate without its closure. */
  private int inherit(int item, int blocker) {
    boolean blocked = blocker != UNBLOCKED && !parent.has(blocker);
    if (blocked && blocker < parent.bit
        || parent.has(item >> 1)
        || measure(item) < space.minSupport) {
      return USELESS;
    }
    return blocked ? blocker : UNBLOCKED;
  }

  /** Sizes the child, and returns its support; with a graph of pairs, an upper bound. */
  private long measure(int item) {
    int kept = item >> 1 >= firstKept ? 1 : 0;
    int rank = (item >> 1) - kept * firstKept;
    if (stamps[rank] != stamp) {
      stamps[rank] = stamp;
      counts[rank] = space.matrix.countBoth(parent.sources, parent.targets, rank);
    }
    int sources = (int) (counts[rank] >>> Integer.SIZE);
    int targets = (int) counts[rank];
    child.sourceCount = (item & 1) == 0 ? sources : parent.sourceCount - sources;
    child.targetCount = (item & 1 | kept) == 1 ? targets : parent.targetCount - targets;
    child.support = (long) child.sourceCount * (child.targetCount - (overlap & kept));
    return child.support;
  }

  /** Completes the child that was just sized, and returns its blocker before the given bit. */
  private int extend(int item, int firstNewBit) {
    int bit = item >> 1;
    int kept = bit >= firstKept ? 1 : 0;
    long[] having = space.matrix.columns[bit - kept * firstKept];
    narrow(parent.sources, having, -(item & 1), child.sources);
    narrow(parent.targets, having, (item & 1 | kept) - 1, child.targets);
    for (int word = 0; word < child.state.length; word++) {
      child.state[word] = parent.state[word];
    }
    child.state[bit >> 6] |= 1L << bit;
    child.bit = firstNewBit;
    return close();
  }

  private int close() {
    PairGraph graph = space.graph;
    if (graph != null) {
      graph.project(child);
    }
    return child.support < space.minSupport ? USELESS : closer.close(child);
  }

  private static void narrow(long[] cases, long[] having, long flip, long[] subset) {
    for (int at = 0; at < subset.length; at++) {
      subset[at] = cases[at] & (having[at] ^ flip);
    }
  }
}
