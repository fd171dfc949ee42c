package org.casewright.workbench.pages.cases;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.casewright.domain.Domain;
import org.casewright.domain.decisions.CaseSheet;
import org.casewright.domain.decisions.SheetFilter;
import org.casewright.runtime.Progress;
import org.casewright.workbench.kit.Rows;

/**
 * The cases that the grid lists. One more position follows them, for a new case.
 *
 * @param order by position, the sheet's row
 * @param newName what a new case would be called
 */
record GridContent(SheetRows rows, int[] order, Rows.Arrangement arrangement, String newName) {
  /** Runs in the background. */
  static GridContent of(
      CaseSheet sheet,
      String filter,
      IntPredicate scope,
      OptionalInt sortColumn,
      boolean descending,
      Progress progress) {
    SheetRows rows = SheetRows.of(sheet);
    SheetFilter wanted = SheetFilter.read(filter, sheet);
    Rows.Arrangement arrangement = new Rows.Arrangement(sortColumn, descending, wanted.words());
    int[] order =
        Arrays.stream(rows.arrange(arrangement, progress))
            .filter(scope.and(wanted.demands()))
            .toArray();
    return new GridContent(rows, order, arrangement, sheet.freeNames(1).get(0));
  }

  static GridContent unfiltered(Domain domain, Progress progress) {
    return of(new CaseSheet(domain), "", row -> true, OptionalInt.empty(), false, progress);
  }

  /**
   * The same listing after an edit, so that no row jumps away from under the user's hands. Empty if
   * the sheet has lost or moved a case.
   */
  Optional<GridContent> following(CaseSheet next) {
    List<String> before = sheet().cases().ids();
    SheetRows now = SheetRows.of(next);
    if (now.size() < before.size()
        || !next.cases().ids().subList(0, before.size()).equals(before)
        || !now.columns().equals(rows.columns())) {
      return Optional.empty();
    }
    int[] longer =
        IntStream.concat(Arrays.stream(order), IntStream.range(before.size(), now.size()))
            .toArray();
    return Optional.of(new GridContent(now, longer, arrangement, next.freeNames(1).get(0)));
  }

  CaseSheet sheet() {
    return rows.sheet();
  }

  /** Empty for the new case. */
  Optional<Integer> rowAt(int position) {
    return position >= 0 && position < order.length
        ? Optional.of(order[position])
        : Optional.empty();
  }

  String idAt(int position) {
    return rowAt(position).map(sheet().cases()::id).orElse(newName);
  }

  OptionalInt positionOf(String id) {
    int row = sheet().rowOf(id).orElse(-1);
    return id.equals(newName)
        ? OptionalInt.of(order.length)
        : IntStream.range(0, order.length).filter(position -> order[position] == row).findFirst();
  }

  boolean isSetAside(int position) {
    return rowAt(position).filter(sheet()::isSetAside).isPresent();
  }

  String text(int position, String attribute) {
    return rowAt(position).map(row -> sheet().text(row, attribute)).orElse("");
  }
}
