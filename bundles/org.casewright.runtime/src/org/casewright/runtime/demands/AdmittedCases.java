package org.casewright.runtime.demands;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.similarity.Neighbour;
import org.casewright.runtime.similarity.Neighbours;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;

/** The cases whose stored values meet some demands. For one thread. */
public final class AdmittedCases {
  private static final int SAMPLE = 256;

  /** Where fewer of the sample are admitted, a list of them is searched faster than the tree. */
  private static final int FEW = SAMPLE / 12;

  private final Neighbours neighbours;
  private final CaseBase cases;

  /** The one that admits fewest comes first. */
  private final IntPredicate[] tests;

  public AdmittedCases(Neighbours neighbours, List<Demand> demands) {
    this.neighbours = neighbours;
    this.cases = neighbours.similarity().cases();
    this.tests =
        demands.stream()
            .map(this::test)
            .sorted(Comparator.comparingLong(this::inSample))
            .toArray(IntPredicate[]::new);
  }

  public boolean contains(int row) {
    for (IntPredicate test : tests) {
      if (!test.test(row)) {
        return false;
      }
    }
    return true;
  }

  /**
   * The k most similar of them that are usable, and all that tie with the last.
   *
   * @param isUsable may be costly, for it is asked only of a case that would be among the nearest
   */
  public List<Neighbour> nearest(Description query, int k, IntPredicate isUsable) {
    return inSample(this::contains) < FEW
        ? neighbours.nearestAmong(rows(), query, k, isUsable)
        : neighbours.nearest(query, k, row -> contains(row) && isUsable.test(row));
  }

  private BitSet rows() {
    int[] rows = new int[cases.size()];
    Arrays.setAll(rows, row -> row);
    int count = rows.length;
    // One test at a time and without a branch on its result, which no processor could foresee.
    for (IntPredicate test : tests) {
      int kept = 0;
      for (int at = 0; at < count; at++) {
        rows[kept] = rows[at];
        kept += test.test(rows[at]) ? 1 : 0;
      }
      count = kept;
    }
    BitSet admitted = new BitSet(rows.length);
    Arrays.stream(rows, 0, count).forEach(admitted::set);
    return admitted;
  }

  /** A general case allows any value of the problem that it leaves open. */
  private IntPredicate test(Demand demand) {
    IntPredicate isMet = demand.on(cases);
    Column column = cases.column(demand.attribute().name());
    return cases.hasGeneralCases() && demand.attribute().side() == Side.PROBLEM
        ? isMet.or(row -> cases.isGeneral(row) && !column.isKnown(row))
        : isMet;
  }

  private long inSample(IntPredicate test) {
    long passed = 0;
    for (long at = 0; at < SAMPLE && cases.size() > 0; at++) {
      passed += test.test((int) (at * cases.size() / SAMPLE)) ? 1 : 0;
    }
    return passed;
  }
}
