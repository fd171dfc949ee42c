package org.casewright.checking.gain;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.casewright.core.pairs.DistinctProblems;
import org.casewright.core.pairs.EqualCases;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.similarity.Neighbour;
import org.casewright.runtime.similarity.Neighbours;

/** Finds the distinct cases nearest to one of them, among those with another problem. */
final class OtherProblems {
  /** Where no problem has more rows, an index of all rows is searched about as fast as any. */
  private static final int FEW_ROWS = 64;

  private final EqualCases equal;
  private final EqualCases problems;
  private final BiFunction<Integer, Integer, List<Neighbour>> search;

  /**
   * @param equal groups the rows that each distinct case stands for
   * @param index of those rows, if one is built already
   */
  OtherProblems(CaseBase distinct, EqualCases equal, Optional<Neighbours> index) {
    this.equal = equal;
    this.problems = EqualCases.inProblem(distinct);
    this.search =
        index.isPresent()
                && Arrays.stream(problems.rowsOf()).allMatch(same -> rowsOf(same) <= FEW_ROWS)
            ? (row, count) -> amongAllRows(index.get(), row, count)
            : new DistinctProblems(distinct, problems)::nearestTo;
  }

  boolean isSameProblem(int row, int other) {
    return problems.groupOf()[row] == problems.groupOf()[other];
  }

  /** Enough to stand for so many rows, and all that tie with the last; the most similar first. */
  List<Neighbour> nearestTo(int row, int count) {
    return search.apply(row, count);
  }

  private List<Neighbour> amongAllRows(Neighbours index, int row, int count) {
    long wanted = (long) count + rowsOf(problems.rowsOf()[problems.groupOf()[row]]);
    return index
        .nearestTo(equal.rowsOf()[row][0], (int) Math.min(Integer.MAX_VALUE, wanted))
        .stream()
        .map(found -> new Neighbour(equal.groupOf()[found.row()], found.similarity()))
        .filter(found -> !isSameProblem(row, found.row()))
        .distinct()
        .toList();
  }

  private int rowsOf(int[] distinctCases) {
    int rows = 0;
    for (int one : distinctCases) {
      rows += equal.rowsOf()[one].length;
    }
    return rows;
  }
}
