package org.casewright.tables.cells;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.RawColumn;
import org.casewright.tables.grid.ReadingContext;

/** Turns the columns of one grid into typed ones. */
public final class TypedColumns {
  private final List<Cells> cells = new ArrayList<>();
  private final Conventions conventions;
  private final ReadingContext reading;

  /** The precedent is how the cases are written, if these are queries to them. */
  public TypedColumns(Grid grid, ReadingContext reading, Conventions.Precedent precedent) {
    for (RawColumn column : grid.columns()) {
      reading.progress().checkCancelled();
      cells.add(new Cells(column, grid, reading.options()));
    }
    this.conventions = new Conventions(cells, grid, reading, precedent);
    this.reading = reading;
  }

  public Cells cells(int column) {
    return cells.get(column);
  }

  private void warnOfGaps(BitSet gaps, boolean[] known) {
    int count = 0;
    for (int row = gaps.nextSetBit(0); row >= 0; row = gaps.nextSetBit(row + 1)) {
      count += known[row] ? 1 : 0;
    }
    if (count > 0) {
      reading.warn(
          "partial-solution",
          0,
          "In "
              + Numbers.count(count, "row")
              + ", some yes/no solution columns are filled and others are not. The missing ones count as no.",
          "");
    }
  }

  public Conventions conventions() {
    return conventions;
  }

  public Column read(int column, Expectation expected) {
    reading.progress().checkCancelled();
    return expected.attribute().kind().isRanged()
        ? new RangedCells(cells(column), expected, conventions, reading).read()
        : new SymbolCells(cells(column), expected, reading).read();
  }

  /**
   * Several yes/no columns as one set, which is unknown only where all of them are.
   *
   * @param members by column, the member that its "yes" stands for
   */
  public SymbolColumn readFlags(Map<Integer, String> members, int rows) {
    List<List<String>> sets = new ArrayList<>(Collections.nCopies(rows, List.of()));
    boolean[] known = new boolean[rows];
    BitSet gaps = new BitSet();
    for (Map.Entry<Integer, String> member : members.entrySet()) {
      Attribute flag = Attribute.of(member.getValue(), Kind.YES_NO, Side.SOLUTION);
      SymbolColumn answers =
          new SymbolCells(cells(member.getKey()), new Expectation(flag, List.of(), false), reading)
              .read();
      int yes = answers.dictionary().indexOf(Symbols.YES);
      // Where no cell says no, an empty one does.
      boolean emptyIsNo = yes >= 0 && answers.dictionary().size() == 1;
      for (int row = 0; row < rows; row++) {
        if (answers.isKnown(row) || emptyIsNo && cells(member.getKey()).raw().text(row).isEmpty()) {
          known[row] = true;
        } else if (!answers.dictionary().isEmpty()) {
          gaps.set(row);
        }
        if (answers.isKnown(row) && answers.codes()[row] == yes) {
          List<String> set = sets.get(row).isEmpty() ? new ArrayList<>() : sets.get(row);
          set.add(member.getValue());
          sets.set(row, set);
        }
      }
    }
    warnOfGaps(gaps, known);
    Map<List<String>, Integer> seen = new HashMap<>();
    List<Symbols> dictionary = new ArrayList<>();
    int[] codes = new int[rows];
    for (int row = 0; row < rows; row++) {
      if (known[row] && !seen.containsKey(sets.get(row))) {
        seen.put(sets.get(row), dictionary.size());
        dictionary.add(new Symbols(sets.get(row)));
      }
      codes[row] =
          known[row]
              ? seen.getOrDefault(sets.get(row), SymbolColumn.UNKNOWN)
              : SymbolColumn.UNKNOWN;
    }
    return new SymbolColumn(codes, List.copyOf(dictionary));
  }
}
