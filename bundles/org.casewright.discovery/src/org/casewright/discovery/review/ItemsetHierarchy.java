package org.casewright.discovery.review;

import java.util.Arrays;
import java.util.BitSet;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.mining.Items;
import org.casewright.runtime.Progress;

/**
 * Rows from general to specific: one lies below another if it has all of that one's items, in
 * either of its readings. A row may have several parents. Each level is worked out when asked for.
 */
public final class ItemsetHierarchy {
  private final ItemsetTable table;
  private final int[] rows;
  private final int[] shortestFirst;

  /**
   * By row, one bit for each item, the same for a loss and a gain: most rows differ here already.
   */
  private final long[] signatures;

  /** Among these rows; every level keeps their order. */
  public ItemsetHierarchy(ItemsetTable table, int[] rows) {
    this.table = table;
    this.rows = rows;
    shortestFirst = RowOrder.LENGTH.sort(table, rows, false);
    signatures = new long[table.size()];
    for (int row : rows) {
      for (int item : table.items(row)) {
        signatures[row] |= 1L << (2 * Items.property(item) + (Items.isChange(item) ? 1 : 0)) % 61;
      }
    }
  }

  /** The rows that lie below no other. */
  public int[] roots(Progress progress) {
    return mostGeneral(shortestFirst, progress);
  }

  /** The rows right below this one. */
  public int[] children(int row, Progress progress) {
    return mostGeneral(
        Arrays.stream(shortestFirst).filter(other -> isBelow(other, row)).toArray(), progress);
  }

  public boolean hasChildren(int row) {
    return Arrays.stream(rows).anyMatch(other -> isBelow(other, row));
  }

  private int[] mostGeneral(int[] candidates, Progress progress) {
    int[] general = new int[candidates.length];
    int count = 0;
    BitSet chosen = new BitSet();
    for (int row : candidates) {
      progress.checkCancelled();
      int above = 0;
      while (above < count && !isBelow(row, general[above])) {
        above++;
      }
      if (above == count) {
        general[count++] = row;
        chosen.set(row);
      }
    }
    return Arrays.stream(rows).filter(chosen::get).toArray();
  }

  private boolean isBelow(int specific, int general) {
    if ((signatures[general] & ~signatures[specific]) != 0
        || table.itemsets().length(specific) <= table.itemsets().length(general)) {
      return false;
    }
    int[] whole = table.items(specific);
    int[] part = table.items(general);
    return Items.containsAll(whole, part)
        || table.symmetric() && Items.containsAll(whole, Items.mirror(part));
  }
}
