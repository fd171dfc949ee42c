package org.casewright.tables.sheets;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.MissingMarks;
import org.casewright.tables.grid.ReadingContext;

/** A row near the top of a sheet, with its cells cleaned. */
record SheetRow(int line, List<String> cells) {
  /** How many rows are looked at to find the dialect and the header. */
  static final int SAMPLED = 100;

  String cell(int column) {
    return column < cells.size() ? cells.get(column) : "";
  }

  int filled() {
    return cells.size() - Collections.frequency(cells, "");
  }

  /** How many of its cells name a column that the user has mentioned. */
  int mentions(ReadingContext reading) {
    int mentions = 0;
    for (String cell : reading.expected().isEmpty() ? List.<String>of() : cells) {
      mentions +=
          !cell.isEmpty()
                  && !CellWords.isDigits(cell)
                  && reading.expected().contains(CellWords.nameKey(cell))
              ? 1
              : 0;
    }
    return mentions;
  }

  boolean startsLikeComment() {
    return startsLikeComment(cell(0));
  }

  static boolean startsLikeComment(String cell) {
    return cell.startsWith("#") && !MissingMarks.USUAL.isMissing(cell)
        || cell.startsWith("%")
        || cell.startsWith("//")
        || cell.startsWith("```");
  }

  /**
   * The number of cells that most rows have; of equally common ones the greatest. Comments count
   * only if all rows start like one.
   */
  static int usualWidth(List<SheetRow> rows) {
    int usual = usualWidth(rows, false);
    if (usual > 1) {
      return usual;
    }
    for (SheetRow row : rows) {
      if (!row.startsLikeComment()) {
        return 1;
      }
    }
    return usualWidth(rows, true);
  }

  private static int usualWidth(List<SheetRow> rows, boolean marked) {
    Map<Integer, Integer> counts = new HashMap<>();
    int usual = 1;
    int most = 0;
    for (SheetRow row : rows) {
      int width = row.cells().size();
      if (width > 1 && row.filled() > 0 && row.startsLikeComment() == marked) {
        int count = counts.getOrDefault(width, 0) + 1;
        counts.put(width, count);
        if (count > most || count == most && width > usual) {
          most = count;
          usual = width;
        }
      }
    }
    return usual;
  }

  /** Whether its mark stands apart, as that of a value like #12 does not. */
  static boolean isSurelyComment(String cell) {
    return startsLikeComment(cell)
        && (cell.startsWith(" ", 1)
            || cell.startsWith("##")
            || cell.startsWith("// ")
            || cell.startsWith("```"));
  }

  /** Whether it only draws a line, as Markdown and database clients do under a header. */
  boolean isRule() {
    boolean isLong = false;
    for (String cell : cells) {
      for (int at = 0; at < cell.length(); at++) {
        if ("-=+:| ".indexOf(cell.charAt(at)) < 0) {
          return false;
        }
      }
      isLong |= cell.length() > 2 && (cell.contains("--") || cell.contains("=="));
    }
    return isLong;
  }
}
