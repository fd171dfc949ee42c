package org.casewright.tables.grid;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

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
}
