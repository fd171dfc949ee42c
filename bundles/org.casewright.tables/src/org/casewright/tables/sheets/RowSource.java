package org.casewright.tables.sheets;

import java.util.ArrayList;
import java.util.List;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.RawCell;
import org.casewright.tables.grid.ReadingContext;

/** Reads rows that another format has already split into cells, as it would those of a sheet. */
public final class RowSource {
  private RowSource() {}

  /** The rows by the line on which each starts; several on one line are numbered from it on. */
  public static Grid read(List<List<RawCell>> rows, List<Integer> lines, ReadingContext reading) {
    List<SheetRow> numbered = new ArrayList<>();
    int line = 0;
    for (List<RawCell> row : rows) {
      line = Math.max(line + 1, lines.get(numbered.size()));
      numbered.add(new SheetRow(line, row.stream().map(RawCell::text).toList()));
    }
    SheetBody body =
        new SheetBody(
            SheetLayout.of(
                numbered.subList(0, Math.min(numbered.size(), SheetRow.SAMPLED)), reading),
            false,
            reading);
    for (int row = 0; row < rows.size(); row++) {
      rows.get(row).forEach(body::cell);
      body.endRow(numbered.get(row).line());
    }
    return body.build();
  }
}
