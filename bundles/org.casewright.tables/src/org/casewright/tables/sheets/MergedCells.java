package org.casewright.tables.sheets;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.casewright.tables.grid.RawCell;

/** Gives each row the value of a cell that is merged down over it. */
final class MergedCells {
  private static final String MARKER = "mergeCells";
  private static final Pattern RANGE =
      Pattern.compile("mergeCell\\s+ref=.([A-Z]{1,3})(\\d{1,7}):[A-Z]{1,3}(\\d{1,7})");

  private record Merge(int column, int lastRow) {}

  private final Map<Integer, List<Merge>> byFirstRow;
  private final Map<Merge, RawCell> running = new HashMap<>();

  private MergedCells(Map<Integer, List<Merge>> byFirstRow) {
    this.byFirstRow = byFirstRow;
  }

  /** Those of the sheet that these bytes hold. */
  static MergedCells of(InputStream sheet) throws IOException {
    Map<Integer, List<Merge>> merges = new HashMap<>();
    Matcher range = RANGE.matcher(tail(sheet));
    while (range.find()) {
      merges
          .computeIfAbsent(Integer.valueOf(range.group(2)), row -> new ArrayList<>())
          .add(
              new Merge(
                  WorksheetRows.column(String.valueOf(range.group(1))),
                  Integer.parseInt(range.group(3))));
    }
    return new MergedCells(merges);
  }

  static MergedCells none() {
    return new MergedCells(Map.of());
  }

  /** For another pass from the top. */
  MergedCells restarted() {
    return new MergedCells(byFirstRow);
  }

  /** Fills in and returns the cells of a row. Rows must come in their order. */
  List<RawCell> fill(int row, List<RawCell> cells) {
    running.keySet().removeIf(merge -> merge.lastRow() < row);
    running.forEach(
        (merge, cell) -> {
          cells.addAll(
              Collections.nCopies(Math.max(0, merge.column() + 1 - cells.size()), RawCell.EMPTY));
          cells.set(merge.column(), cell);
        });
    for (Merge merge : byFirstRow.getOrDefault(row, List.of())) {
      if (merge.column() < cells.size()) {
        running.put(merge, cells.get(merge.column()));
      }
    }
    return cells;
  }

  /** Merges are listed after all cells, which need not be parsed twice to get there. */
  private static String tail(InputStream sheet) throws IOException {
    byte[] buffer = new byte[1 << 16];
    int matched = 0;
    for (int count = sheet.read(buffer); count >= 0; count = sheet.read(buffer)) {
      for (int at = 0; at < count; at++) {
        matched =
            buffer[at] == MARKER.charAt(matched)
                ? matched + 1
                : buffer[at] == MARKER.charAt(0) ? 1 : 0;
        if (matched == MARKER.length()) {
          return new String(buffer, at, count - at, StandardCharsets.ISO_8859_1)
              + new String(sheet.readAllBytes(), StandardCharsets.ISO_8859_1);
        }
      }
    }
    return "";
  }
}
