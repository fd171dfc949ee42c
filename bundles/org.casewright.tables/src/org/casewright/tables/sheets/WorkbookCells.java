package org.casewright.tables.sheets;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;

/**
 * The text of all cells of a workbook, hidden ones included.
 *
 * @param application the program that saved it last; empty if it does not say
 * @param saved when that was
 */
public record WorkbookCells(List<SheetCells> sheets, String application, Optional<Instant> saved) {
  /**
   * One sheet. Its rows count from 1, and its columns from 0.
   *
   * @param rows those that have a cell
   */
  public record SheetCells(String name, SortedMap<Integer, List<String>> rows) {
    private static final int LETTERS = 26;

    public String cell(int row, int column) {
      List<String> cells = rows.getOrDefault(row, List.of());
      return column < cells.size() ? cells.get(column) : "";
    }

    /** As in {@code Review!D7}. */
    public String address(int row, int column) {
      StringBuilder letters = new StringBuilder();
      for (int rest = column; rest >= 0; rest = rest / LETTERS - 1) {
        letters.insert(0, (char) ('A' + rest % LETTERS));
      }
      return name + "!" + letters + row;
    }
  }
}
