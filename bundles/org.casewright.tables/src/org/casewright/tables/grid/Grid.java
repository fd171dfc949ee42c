package org.casewright.tables.grid;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A table of texts.
 *
 * @param lines the line of the file on which each row starts
 */
public record Grid(Path file, List<RawColumn> columns, int[] lines, Hints hints) {
  public int rows() {
    return lines.length;
  }

  public List<String> names() {
    List<String> names = new ArrayList<>();
    for (RawColumn column : columns) {
      names.add(column.name());
    }
    return names;
  }

  public Grid with(List<RawColumn> others) {
    return new Grid(file, others, lines, hints);
  }

  public Grid with(Hints others) {
    return new Grid(file, columns, lines, others);
  }

  /** The same columns without these rows. */
  public Grid without(BitSet dropped) {
    if (dropped.isEmpty()) {
      return this;
    }
    List<RawColumn> kept = new ArrayList<>();
    for (RawColumn column : columns) {
      kept.add(column.withCodes(without(column.codes(), dropped)));
    }
    return new Grid(file, kept, without(lines, dropped), hints);
  }

  /** As {@link #without}, but the other rows keep their numbers. */
  public Grid withGaps(BitSet dropped) {
    if (dropped.isEmpty()) {
      return this;
    }
    int[] numbers = IntStream.range(0, rows()).map(this::number).toArray();
    return without(dropped).with(hints.withRowNumbers(without(numbers, dropped)));
  }

  /** Which of the file's rows it is, from 1. The copies of a weighted row share its number. */
  public int number(int row) {
    return hints.rowNumbers().length == 0 ? row + 1 : hints.rowNumbers()[row];
  }

  private static int[] without(int[] values, BitSet dropped) {
    int[] kept = new int[values.length - dropped.cardinality()];
    int row = -1;
    for (int index = 0; index < kept.length; index++) {
      row = dropped.nextClearBit(row + 1);
      kept[index] = values[row];
    }
    return kept;
  }

  /** Whether the row has nothing from this column on. */
  public boolean isEmpty(int row, int from) {
    for (int column = from; column < columns.size(); column++) {
      if (!columns.get(column).text(row).isEmpty()) {
        return false;
      }
    }
    return true;
  }
}
