package org.casewright.discovery.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.itemsets.RowSorter;

/** What rows can be sorted by. */
public enum RowOrder {
  /** The table's own order, in which the best row is the lowest. */
  RANK,
  SUPPORT,
  CONFIDENCE,
  LIFT,
  /** The near pairs on which it fires. */
  EVIDENCE,
  /** The number of its items. */
  LENGTH,
  /** The text of its change of solution. */
  SOLUTION_CHANGE;

  /** Rows that tie keep their order, and those without evidence come last. */
  public int[] sort(ItemsetTable table, int[] rows, boolean descending) {
    int[] themeOf = new int[this == SOLUTION_CHANGE ? table.size() : 0];
    if (this == SOLUTION_CHANGE) {
      List<RowGroup> themes = new ArrayList<>(RowGroups.bySolutionChange(table, rows));
      themes.sort(Comparator.comparing(RowGroup::title));
      for (int theme = 0; theme < themes.size(); theme++) {
        for (int row : themes.get(theme).rows()) {
          themeOf[row] = theme;
        }
      }
    }
    return RowSorter.sort(
        rows,
        switch (this) {
          case RANK -> row -> row;
          case SUPPORT -> table::support;
          case CONFIDENCE -> row -> table.score(row).confidence();
          case LIFT -> row -> table.score(row).lift();
          case EVIDENCE -> row -> table.score(row).fired();
          case LENGTH -> table.itemsets()::length;
          case SOLUTION_CHANGE -> row -> themeOf[row];
        },
        descending);
  }
}
