package org.casewright.diagnosis.candidates;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.casewright.diagnosis.cases.Bits;
import org.casewright.diagnosis.cases.Patterns;
import org.casewright.diagnosis.cases.Subcase;

/**
 * Picks subcases whose diagnoses together cover a hypothesis, greedily by intersection coverage.
 */
public final class Cover {
  private final BitSet hypothesis;
  private final int wanted;
  private final List<Subcase> pool = new ArrayList<>();
  private final List<int[]> members = new ArrayList<>();

  /**
   * @param offered subcases to choose from; of equally good ones the most similar is taken
   */
  public Cover(BitSet hypothesis, List<Subcase> offered) {
    this.hypothesis = hypothesis;
    wanted = hypothesis.cardinality();
    for (Subcase subcase : offered) {
      Patterns.Pattern pattern = subcase.part().patterns().of(subcase.row());
      if (wanted == 0
          ? pattern.diagnoses().isEmpty()
          : pattern.diagnoses().intersects(hypothesis)) {
        pool.add(subcase);
        members.add(pattern.members());
      }
    }
  }

  /**
   * Covers that each start from another of the best single subcases, and grow while that raises the
   * coverage.
   */
  public List<List<Subcase>> closest(int covers, int mostSubcases) {
    List<List<Subcase>> found = new ArrayList<>();
    BitSet starts = new BitSet();
    while (found.size() < Math.min(covers, pool.size())) {
      int start = next(new BitSet(), starts, -1);
      starts.set(start);
      found.add(grow(start, mostSubcases, false));
    }
    return found;
  }

  /**
   * One cover that grows until it has every diagnosis on offer, whatever else that brings along.
   */
  public List<Subcase> complete(int mostSubcases) {
    return pool.isEmpty()
        ? List.of()
        : grow(next(new BitSet(), new BitSet(), -1), mostSubcases, true);
  }

  private List<Subcase> grow(int start, int mostSubcases, boolean completely) {
    List<Subcase> chosen = new ArrayList<>();
    BitSet covered = new BitSet();
    int pick = start;
    while (pick >= 0) {
      chosen.add(pool.get(pick));
      covered.or(pool.get(pick).diagnoses());
      boolean done =
          chosen.size() == mostSubcases
              || Bits.intersection(covered, hypothesis).cardinality() == wanted;
      pick =
          done
              ? -1
              : next(
                  covered, new BitSet(), completely ? -1 : Overlap.coverage(covered, hypothesis));
    }
    return chosen;
  }

  /** The subcase that adds a wanted diagnosis at the highest coverage above the bar, or -1. */
  private int next(BitSet covered, BitSet barred, double bar) {
    int common = Bits.intersection(covered, hypothesis).cardinality();
    int size = covered.cardinality();
    int best = -1;
    double highest = bar;
    for (int index = barred.nextClearBit(0);
        index < pool.size();
        index = barred.nextClearBit(index + 1)) {
      int added = 0;
      int addedWanted = 0;
      for (int diagnosis : members.get(index)) {
        if (!covered.get(diagnosis)) {
          added++;
          addedWanted += hypothesis.get(diagnosis) ? 1 : 0;
        }
      }
      double coverage = Overlap.mean(common + addedWanted, size + added, wanted);
      boolean closer =
          coverage == highest
              && best >= 0
              && pool.get(index).similarity() > pool.get(best).similarity();
      if ((addedWanted > 0 || wanted == 0) && (coverage > highest || closer)) {
        highest = coverage;
        best = index;
      }
    }
    return best;
  }
}
