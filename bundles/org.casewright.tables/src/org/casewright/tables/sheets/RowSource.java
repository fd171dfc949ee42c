package org.casewright.tables.sheets;

import java.util.ArrayList;
import java.util.List;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.ReadingContext;

/** Reads rows that another format has already split into cells, as it would those of a sheet. */
public final class RowSource {
  private RowSource() {}

  /** The rows by the line on which each starts; several on one line are numbered from it on. */
  public static Grid read(List<List<String>> rows, List<Integer> lines, ReadingContext reading) {
    List<SheetRow> numbered = new ArrayList<>();
    int line = 0;
    for (List<String> row : rows) {
      line = Math.max(line + 1, lines.get(numbered.size()));
      numbered.add(new SheetRow(line, row));
    }
    SheetBody body =
        new SheetBody(
            SheetLayout.of(
                numbered.subList(0, Math.min(numbered.size(), SheetRow.SAMPLED)), reading),
            false,
            reading);
    for (SheetRow row : numbered) {
      row.cells().forEach(cell -> body.cell(cell.toCharArray(), 0, cell.length()));
      body.endRow(row.line());
    }
    return body.build();
  }
}
