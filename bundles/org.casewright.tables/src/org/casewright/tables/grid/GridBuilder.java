package org.casewright.tables.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Collects a grid row by row, within the limits, and can be cancelled. */
public final class GridBuilder {
  private static final int ROWS_BETWEEN_CHECKS = 256;

  private final ReadingContext reading;
  private final List<String> names = new ArrayList<>();
  private ColumnBuilder[] columns = new ColumnBuilder[0];
  private int[] lines = new int[ROWS_BETWEEN_CHECKS];
  private int rows;

  public GridBuilder(ReadingContext reading) {
    this.reading = reading;
  }

  /** Adds a column whose cells are {@code absent} unless they are set, and returns its position. */
  public int addColumn(String name, String absent) {
    int index = names.size();
    if (index == Limits.COLUMNS) {
      throw reading.pastLimit(0, Limits.COLUMNS, "columns");
    }
    if (index == columns.length) {
      columns = Arrays.copyOf(columns, 2 * index + 8);
    }
    columns[index] = new ColumnBuilder(absent);
    names.add(name);
    return index;
  }

  public int width() {
    return names.size();
  }

  public int rows() {
    return rows;
  }

  public void set(int column, char[] buffer, int from, int to) {
    columns[column].set(rows, buffer, from, to);
  }

  public void set(int column, String text) {
    set(column, text.toCharArray(), 0, text.length());
  }

  public void set(int column, RawCell cell) {
    if (cell.isNumber()) {
      columns[column].set(rows, cell.text(), cell.number());
    } else {
      set(column, cell.text());
    }
  }

  /** A cell of the row that is being built. */
  public String text(int column) {
    return columns[column].text(rows);
  }

  public void discardRow() {
    for (int column = 0; column < width(); column++) {
      columns[column].clear(rows);
    }
  }

  public void endRow(int line) {
    if (rows == lines.length) {
      lines = Arrays.copyOf(lines, rows + rows / 2);
    }
    lines[rows++] = line;
    if (rows % ROWS_BETWEEN_CHECKS == 0) {
      check(line);
    }
  }

  public Grid build() {
    check(0);
    List<RawColumn> built = new ArrayList<>();
    for (int column = 0; column < width(); column++) {
      built.add(columns[column].build(names.get(column), rows));
    }
    return new Grid(reading.file(), built, Arrays.copyOf(lines, rows), Hints.NONE);
  }

  private void check(int line) {
    reading.progress().checkCancelled();
    if (rows > Limits.ROWS) {
      throw reading.pastLimit(line, Limits.ROWS, "rows");
    }
    long bytes = (long) Integer.BYTES * rows * (width() + 1);
    for (int column = 0; column < width(); column++) {
      bytes += columns[column].bytesForTexts();
    }
    if (bytes > Limits.bytesForCells()) {
      throw Limits.outOfMemory(reading.file());
    }
  }
}
