package org.casewright.tables;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.MissingMarks;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.RawColumn;
import org.casewright.tables.grid.ReadingContext;

/** Finds the rows that hold nothing but marks for a missing value. */
final class VacantRows {
  private VacantRows() {}

  static Grid without(Grid grid, ReadingContext reading) {
    MissingMarks marks = reading.options().missingMarks();
    BitSet vacant = new BitSet();
    vacant.set(0, grid.rows());
    // The column with the fewest texts clears most rows for the least work.
    RawColumn simplest = grid.columns().get(0);
    for (RawColumn column : grid.columns()) {
      simplest = column.texts().size() < simplest.texts().size() ? column : simplest;
    }
    clearStated(simplest, marks, vacant);
    for (int column = 0; column < grid.columns().size() && !vacant.isEmpty(); column++) {
      clearStated(grid.columns().get(column), marks, vacant);
    }
    if (!vacant.isEmpty()) {
      reading.note(
          "vacant-row",
          grid.lines()[vacant.nextSetBit(0)],
          "Left out for holding only missing values: "
              + Numbers.count(vacant.cardinality(), "row")
              + ".");
    }
    return grid.withGaps(vacant);
  }

  private static void clearStated(RawColumn column, MissingMarks marks, BitSet vacant) {
    Set<String> levels =
        new HashSet<>(column.declared().isPresent() ? column.declared().get().levels() : List.of());
    levels.remove("?");
    boolean hasSigns = column.texts().contains("+");
    BitSet judged = new BitSet();
    BitSet stated = new BitSet();
    for (int row = vacant.nextSetBit(0); row >= 0; row = vacant.nextSetBit(row + 1)) {
      int code = column.codes()[row];
      if (!judged.get(code)) {
        judged.set(code);
        String text = CellWords.clean(column.texts().get(code));
        boolean isMark =
            marks.isMissing(text) || marks.isDash(text) && !hasSigns || text.equals(".");
        stated.set(code, !isMark || levels.contains(text));
      }
      if (stated.get(code)) {
        vacant.clear(row);
      }
    }
  }
}
