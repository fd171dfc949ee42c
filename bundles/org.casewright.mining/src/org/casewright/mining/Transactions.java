package org.casewright.mining;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.casewright.runtime.BitSets;

/**
 * The pairs of cases to be mined, told by the cases alone. Nobody may change the bit sets.
 *
 * @param holders for each property, the cases that have it
 * @param solution the properties of the solution; all others are the problem's
 * @param items the items that take part; one that is a change takes part with its mirror
 * @param graph the pairs that are kept; empty keeps every ordered pair of distinct cases
 */
public record Transactions(
    int cases, List<BitSet> holders, BitSet solution, BitSet items, Optional<PairGraph> graph) {

  /** All pairs, with all items. */
  public static Transactions of(int cases, List<BitSet> holders, BitSet solution) {
    BitSet items = BitSets.all(Items.MARKS * holders.size());
    return new Transactions(cases, holders, solution, items, Optional.empty());
  }

  public Transactions over(PairGraph kept) {
    return new Transactions(cases, holders, solution, items, Optional.of(kept));
  }

  public Transactions withItems(BitSet others) {
    return new Transactions(cases, holders, solution, others, graph);
  }

  public long pairs() {
    return graph.isPresent() ? graph.get().size() : (long) cases * (cases - 1);
  }

  /** Whether each pair is kept with its reverse, so that an itemset's mirror has its support. */
  public boolean isSymmetric() {
    return graph.isEmpty() || graph.get().isSymmetric();
  }

  public boolean keeps(int source, int target) {
    return graph.isPresent() ? graph.get().contains(source, target) : source != target;
  }

  public boolean holds(int item, int source, int target) {
    BitSet having = holders.get(Items.property(item));
    Mark mark = Items.mark(item);
    return having.get(source) == (mark != Mark.GAINED) && having.get(target) == (mark != Mark.LOST);
  }

  /** One pair's transaction, written out. */
  public int[] transaction(int source, int target) {
    return items.stream().filter(item -> holds(item, source, target)).toArray();
  }

  public boolean isOfSolution(int item) {
    return solution.get(Items.property(item));
  }

  /** Whether the itemset has a change in the problem and one in the solution. */
  public boolean isChanging(int[] itemset) {
    boolean inProblem = false;
    boolean inSolution = false;
    for (int item : itemset) {
      inProblem |= Items.isChange(item) && !isOfSolution(item);
      inSolution |= Items.isChange(item) && isOfSolution(item);
    }
    return inProblem && inSolution;
  }
}
