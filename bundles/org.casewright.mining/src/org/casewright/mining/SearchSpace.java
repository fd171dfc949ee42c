package org.casewright.mining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.casewright.core.Progress;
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
  final long pairs;
  final @Nullable PairGraph graph;

  /** By rank, the property as the caller numbers it. */
  final int[] properties;

  final int solutionProperties;

  /** The words in each half of a state. */
  final int words;

  /** The bits of a state that item filters leave. */
  final long[] allowed;

  final CaseSets sets;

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
    int cases = transactions.cases();
    boolean merge = graph == null && cases >= MERGING_FROM;
    sets =
        new CaseSets(
            merge ? CaseMatrix.merged(cases, holders, progress) : CaseMatrix.of(cases, holders),
            properties.length);
  }

  /** The first bit of a state that stands for a kept property. */
  int firstKept() {
    return words * Long.SIZE;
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
