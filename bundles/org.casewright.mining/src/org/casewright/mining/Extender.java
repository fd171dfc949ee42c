package org.casewright.mining;

import java.util.Arrays;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Prefix-preserving closure extension, for one thread: a closed itemset's children are the closures
 * of it and one later item that bring in no earlier item. Each closed itemset is then met once.
 *
 * <p>A candidate is two numbers. The first is its item: twice its bit in the state, plus 1 if it is
 * a gain. The second is its blocker, the earlier bit that its closure brought in at an ancestor.
 * Until the itemset has that bit too, the closure would bring it in again, and is not computed.
 */
final class Extender {
  private static final int UNBLOCKED = -1;
  private static final int INFREQUENT = -2;

  private final SearchSpace space;
  private final CaseSets sets;
  private final int firstKept;
  private final long[] state;
  private final int[] survivors;
  private final long[] usedSources;
  private final long[] usedTargets;
  private final long[] listed;

  // The itemset that is open.
  private boolean changesSolution;
  private boolean changesProblem;

  // The extension last tried.
  private CaseSet sources;
  private CaseSet targets;
  private long support;

  Extender(SearchSpace space) {
    this.space = space;
    sets = space.sets.forAnotherThread();
    firstKept = space.firstKept();
    state = new long[2 * space.words];
    survivors = new int[2 * Items.MARKS * space.properties.length];
    usedSources = new long[sets.blocks()];
    usedTargets = new long[sets.blocks()];
    int most = 0;
    for (int property : space.properties) {
      most = Math.max(most, property + 1);
    }
    listed = new long[CaseMatrix.wordsFor(Items.MARKS * most)];
    sources = sets.everyCase();
    targets = sources;
  }

  /** The closure of the empty itemset. There must be a pair. */
  Rectangle root() {
    int count = 0;
    for (int bit = 0; bit < 2 * firstKept; bit++) {
      int signs = (space.allowed[bit >> 6] >>> bit & 1) == 0 ? 0 : bit < firstKept ? 2 : 1;
      for (int gain = 0; gain < signs; gain++) {
        survivors[count++] = 2 * bit + gain;
        survivors[count++] = UNBLOCKED;
      }
    }
    sources = sets.everyCase();
    targets = sources;
    support = space.pairs;
    project();
    return new Rectangle(sources, targets, support, -1, Arrays.copyOf(survivors, count), 0);
  }

  /**
   * Makes this the itemset that the other methods are about.
   *
   * @return how many results it stands for: none if it is unwanted, two if it has a mirror
   */
  int open(Rectangle itemset) {
    CaseSet from = itemset.sources;
    CaseSet to = itemset.targets;
    long any = 0;
    int firstChange = Integer.MAX_VALUE;
    int lastChange = -1;
    for (int word = 0; word < space.words; word++) {
      long changed =
          (from.all[word] & to.none[word] | from.none[word] & to.all[word]) & space.allowed[word];
      long kept = from.all[word] & to.all[word] & space.allowed[space.words + word];
      state[word] = changed;
      state[space.words + word] = kept;
      any |= changed | kept;
      if (changed != 0) {
        firstChange = Math.min(firstChange, word * Long.SIZE + Long.numberOfTrailingZeros(changed));
        lastChange = word * Long.SIZE + 63 - Long.numberOfLeadingZeros(changed);
      }
    }
    changesSolution = firstChange < space.solutionProperties;
    changesProblem = lastChange >= space.solutionProperties;
    if (space.changingOnly ? !(changesSolution && changesProblem) : any == 0) {
      return 0;
    }
    return space.symmetric && lastChange >= 0 ? 2 : 1;
  }

  /** Writes the open itemset's {@link Items}, and returns their number. */
  int list(Rectangle itemset, int[] items) {
    for (int word = 0; word < state.length; word++) {
      for (long rest = state[word]; rest != 0; rest &= rest - 1) {
        int bit = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
        int rank = bit < firstKept ? bit : bit - firstKept;
        Mark mark =
            bit >= firstKept
                ? Mark.KEPT
                : itemset.sources.counts[rank] == 0 ? Mark.GAINED : Mark.LOST;
        int item = Items.of(space.properties[rank], mark);
        listed[item >> 6] |= 1L << item;
      }
    }
    int count = 0;
    for (int word = 0; word < listed.length; word++) {
      for (long rest = listed[word]; rest != 0; rest &= rest - 1) {
        items[count++] = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
      }
      listed[word] = 0;
    }
    return count;
  }

  /** The first child of the open itemset, which links to the others. */
  @Nullable
  Rectangle children(Rectangle parent) {
    int[] candidates = parent.candidates;
    int end = endOfWantedBits();
    // Among mirrors, the one that starts with a loss stands for both.
    int skippedGain = space.symmetric && parent.bit < 0 ? 1 : 0;
    Rectangle last = null;
    int count = 0;
    for (int at = parent.firstCandidate; at < candidates.length; at += 2) {
      int item = candidates[at];
      int blocker = inherit(parent, item, candidates[at + 1]);
      if (blocker == UNBLOCKED && item >> 1 < end && (item & skippedGain) == 0) {
        blocker = extend(parent, item);
        if (blocker == UNBLOCKED) {
          Rectangle child =
              new Rectangle(sources, targets, support, item >> 1, candidates, count + 2);
          child.nextSibling = last;
          last = child;
        }
      }
      if (blocker != INFREQUENT) {
        survivors[count++] = item;
        survivors[count++] = blocker;
      }
    }
    return last == null ? null : inOrder(last, Arrays.copyOf(survivors, count));
  }

  /** The closure of a closed itemset and any one item, or nothing if fewer pairs hold it. */
  @Nullable
  Rectangle with(Rectangle parent, int rank, Mark mark, long least) {
    int item =
        mark == Mark.KEPT ? 2 * (firstKept + rank) : 2 * rank + (mark == Mark.GAINED ? 1 : 0);
    open(parent);
    if (!isFrequent(parent, item)
        || support < least
        || extend(parent, item) == INFREQUENT
        || support < least) {
      return null;
    }
    return new Rectangle(sources, targets, support, -1, parent.candidates, 0);
  }

  private int endOfWantedBits() {
    if (!space.changingOnly || changesSolution && changesProblem) {
      return Integer.MAX_VALUE;
    }
    return changesSolution ? firstKept : space.solutionProperties;
  }

  private static @Nullable Rectangle inOrder(Rectangle last, int[] candidates) {
    Rectangle first = null;
    Rectangle child = last;
    while (child != null) {
      Rectangle earlier = child.nextSibling;
      child.nextSibling = first;
      child.candidates = candidates;
      first = child;
      child = earlier;
    }
    return first;
  }

  /**
   * What is known of a candidate without its closure; infrequent too if no descendant can use it.
   */
  private int inherit(Rectangle parent, int item, int blocker) {
    boolean blocked = blocker != UNBLOCKED && !has(blocker);
    if (blocked && blocker < parent.bit || has(item >> 1) || !isFrequent(parent, item)) {
      return INFREQUENT;
    }
    return blocked ? blocker : UNBLOCKED;
  }

  private boolean has(int bit) {
    return (state[bit >> 6] >>> bit & 1) != 0;
  }

  /** Sets the support, or with a graph of pairs its upper bound. */
  private boolean isFrequent(Rectangle parent, int item) {
    int bit = item >> 1;
    CaseSet from = parent.sources;
    CaseSet to = parent.targets;
    if (bit >= firstKept) {
      // Only while nothing changes do the sides overlap, and then they are the same.
      int self = changesSolution || changesProblem || space.graph != null ? 0 : 1;
      support = (long) from.counts[bit - firstKept] * (to.counts[bit - firstKept] - self);
    } else if ((item & 1) == 0) {
      support = (long) from.counts[bit] * (to.size - to.counts[bit]);
    } else {
      support = (long) (from.size - from.counts[bit]) * to.counts[bit];
    }
    return support >= space.minSupport;
  }

  /** Computes the closure, and returns the first earlier bit that it brings in. */
  private int extend(Rectangle parent, int item) {
    int bit = item >> 1;
    int kept = bit >= firstKept ? 1 : 0;
    int rank = bit - kept * firstKept;
    sources = sets.narrow(parent.sources, rank, 1 - (item & 1));
    targets = sets.narrow(parent.targets, rank, item & 1 | kept);
    return project() ? firstNewBit(bit) : INFREQUENT;
  }

  /** Shrinks the sides to the cases that the kept pairs between them use. */
  private boolean project() {
    PairGraph graph = space.graph;
    if (graph != null) {
      support = graph.project(sources, targets, usedSources, usedTargets);
      if (support < space.minSupport) {
        return false;
      }
      sources = sets.of(usedSources, sources);
      targets = sets.of(usedTargets, targets);
    }
    return true;
  }

  private int firstNewBit(int before) {
    for (int word = 0; word <= before >> 6; word++) {
      long closed =
          word < space.words
              ? sources.all[word] & targets.none[word] | sources.none[word] & targets.all[word]
              : sources.all[word - space.words] & targets.all[word - space.words];
      long added = closed & space.allowed[word] & ~state[word];
      if (added != 0) {
        int bit = word * Long.SIZE + Long.numberOfTrailingZeros(added);
        return bit < before ? bit : UNBLOCKED;
      }
    }
    return UNBLOCKED;
  }
}
