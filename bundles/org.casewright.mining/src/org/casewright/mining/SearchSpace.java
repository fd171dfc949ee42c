package org.casewright.mining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.casewright.runtime.Progress;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The properties that can occur in a frequent itemset, in the order in which the search takes them.
 *
 * <p>An itemset's state is a bit set with a bit for "changes" of each property, then a bit for "is
 * kept". The search adds items in the order of these bits, and the solution's properties come
 * first. So a branch that has passed the changes of a side without taking one is never changing,
 * and an itemset and its mirror part ways at the root.
 */
final class SearchSpace {
  /** With fewer cases, merging equal ones costs more than it saves. */
  private static final int MERGING_FROM = 4096;

  final long minSupport;
  final boolean changingOnly;
  final boolean symmetric;
  final int cases;
  final long pairs;
  final @Nullable PairGraph graph;

  /** By rank, the property as the caller numbers it. */
  final int[] properties;

  final int solutionProperties;

  /** The words in each half of a state. */
  final int words;

  /** The bits of a state that item filters leave. */
  final long[] allowed;

  final CaseMatrix matrix;

  SearchSpace(Transactions transactions, long minSupport, boolean changingOnly, Progress progress) {
    this.minSupport = Math.max(1, minSupport);
    this.changingOnly = changingOnly;
    symmetric = transactions.isSymmetric();
    pairs = transactions.pairs();
    graph = transactions.graph().isPresent() ? transactions.graph().get() : null;
    int[] solution = ranked(transactions, true);
    int[] problem = ranked(transactions, false);
    solutionProperties = solution.length;
    properties = Arrays.copyOf(solution, solution.length + problem.length);
    System.arraycopy(problem, 0, properties, solution.length, problem.length);
    words = CaseMatrix.wordsFor(properties.length);
    allowed = new long[2 * words];
    List<BitSet> holders = new ArrayList<>();
    for (int rank = 0; rank < properties.length; rank++) {
      holders.add(transactions.holders().get(properties[rank]));
      allowed[rank >> 6] |=
          transactions.items().get(Items.of(properties[rank], Mark.LOST)) ? 1L << rank : 0;
      allowed[words + (rank >> 6)] |=
          transactions.items().get(Items.of(properties[rank], Mark.KEPT)) ? 1L << rank : 0;
    }
    cases = transactions.cases();
    boolean merge = graph == null && cases >= MERGING_FROM;
    matrix = merge ? CaseMatrix.merged(cases, holders, progress) : CaseMatrix.of(cases, holders);
  }

  /** The first bit of a state that stands for a kept property. */
  int firstKept() {
    return words * Long.SIZE;
  }

  /** How many results an itemset stands for: none if it is unwanted, two if it has a mirror. */
  int results(Rectangle itemset) {
    if (changingOnly
        ? endOfWantedBits(itemset) != Integer.MAX_VALUE
        : !itemset.hasAny(0, 2 * firstKept())) {
      return 0;
    }
    return symmetric && itemset.hasAny(0, firstKept()) ? 2 : 1;
  }

  /** An item from this bit on would lead to no wanted itemset. */
  int endOfWantedBits(Rectangle itemset) {
    if (changingOnly && !itemset.hasAny(0, solutionProperties)) {
      return solutionProperties;
    }
    return changingOnly && !itemset.hasAny(solutionProperties, firstKept())
        ? firstKept()
        : Integer.MAX_VALUE;
  }

  /** Writes its {@link Items}, and returns their number. */
  int list(Rectangle itemset, int[] items) {
    int place = 0;
    while (itemset.sources[place] == 0) {
      place++;
    }
    long anySource = Long.lowestOneBit(itemset.sources[place]);
    int count = 0;
    for (int word = 0; word < itemset.state.length; word++) {
      for (long rest = itemset.state[word]; rest != 0; rest &= rest - 1) {
        int rank =
            (word < words ? word : word - words) * Long.SIZE + Long.numberOfTrailingZeros(rest);
        Mark change = (matrix.columns[rank][place] & anySource) == 0 ? Mark.GAINED : Mark.LOST;
        items[count++] = Items.of(properties[rank], word < words ? change : Mark.KEPT);
      }
    }
    Arrays.sort(items, 0, count);
    return count;
  }

  /** Rare changes first: they imply the common ones more often than the reverse. */
  private int[] ranked(Transactions transactions, boolean ofSolution) {
    long[] keys = new long[transactions.holders().size()];
    int count = 0;
    for (int property = 0; property < keys.length; property++) {
      if (transactions.solution().get(property) == ofSolution) {
        long having = transactions.holders().get(property).cardinality();
        long lacking = transactions.cases() - having;
        if (having * Math.max(lacking, having - 1) >= minSupport) {
          keys[count++] = Math.min(having, lacking) << Integer.SIZE | property;
        }
      }
    }
    Arrays.sort(keys, 0, count);
    int[] ranked = new int[count];
    for (int rank = 0; rank < count; rank++) {
      ranked[rank] = (int) keys[rank];
    }
    return ranked;
  }
}
