package org.casewright.tables.sheets;

import java.util.ArrayList;
import java.util.List;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.text.CellWords;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ReadingOption;

/**
 * Where the table lies in a sheet.
 *
 * @param names one for each column; empty texts where the sheet gives none
 * @param header its rows, of which the first has the names; none if it has no header
 * @param topLine the line of its first row
 * @param firstLine the line from which on rows are cases
 */
record SheetLayout(List<String> names, List<SheetRow> header, int topLine, int firstLine) {
  private static final int MOST_TITLE_ROWS = 40;
  private static final int FEWEST_COUNTED = 4;

  /** Finds the header among the first rows, below any titles and comments. */
  static SheetLayout of(List<SheetRow> sample, ReadingContext reading) {
    List<SheetRow> rows = new ArrayList<>();
    for (SheetRow row : sample) {
      if (row.filled() > 0 && !row.isRule()) {
        rows.add(row);
      }
    }
    int width = SheetRow.usualWidth(rows);
    int top = reading.options().skip().isPresent() ? 0 : top(rows, width, reading);
    if (top >= rows.size()) {
      throw reading.error(
          "empty-table",
          0,
          "The file holds no table.",
          "Check that it was saved or exported completely.");
    }
    noteTitles(rows.subList(0, top), reading);
    SheetRow first = rows.get(top);
    List<SheetRow> below = rows.subList(top + 1, rows.size());
    HeaderRows header = HeaderRows.of(first, below, reading);
    List<SheetRow> cases = below.subList(header.further().size(), below.size());
    if (!isHeader(first, cases, reading)) {
      return new SheetLayout(
          ColumnNames.withoutHeader(rows.subList(0, top), width, reading),
          List.of(),
          first.line(),
          first.line());
    }
    header.report(cases, reading);
    List<String> names = new ArrayList<>(header.names());
    names.set(0, ColumnNames.uncommented(names.get(0), reading));
    return new SheetLayout(
        ColumnNames.given(names.size(), reading).orElse(names),
        rows.subList(top, rows.size() - cases.size()),
        first.line(),
        header.lastLine() + 1);
  }

  private static int top(List<SheetRow> rows, int width, ReadingContext reading) {
    int used = 0;
    for (SheetRow row : rows) {
      used = row.cells().size() == width ? Math.max(used, row.filled()) : used;
    }
    int top = 0;
    while (top < rows.size()
        && isTitle(rows.get(top), width, used)
        && !namesColumns(rows.get(top), width, reading)) {
      top++;
    }
    boolean isSettled = reading.options().headerRows().orElse(1) > 1;
    return isSettled ? top : headerFrom(top, rows, width, used, reading);
  }

  /** The header's position, which is {@code top} unless a row below it has a better claim. */
  private static int headerFrom(
      int top, List<SheetRow> rows, int width, int used, ReadingContext reading) {
    int fullest = 0;
    boolean onlyRemarks = true;
    for (int next = top; next < Math.min(rows.size(), top + MOST_TITLE_ROWS); next++) {
      SheetRow row = rows.get(next);
      List<SheetRow> below = rows.subList(next + 1, rows.size());
      boolean isNamed = namesColumns(row, width, reading);
      boolean isHeader;
      if (next == top) {
        isHeader = isNamed && 2 * row.filled() > used && !row.startsLikeComment();
      } else if (fullest < used) {
        // Export details and group names fill fewer cells than the header under them.
        isHeader = row.filled() >= used && (isNamed || isSureHeader(row, below));
      } else {
        // The commas of a title can give it as many cells as the header, or more.
        isHeader =
            row.filled() >= used
                && (onlyRemarks
                    ? headsTable(row, below, isNamed)
                    : isNamed && isSureHeader(row, below));
      }
      if (isHeader) {
        return next;
      }
      fullest = Math.max(fullest, row.filled());
      onlyRemarks &= row.startsLikeComment() || row.cells().size() != width;
    }
    return top;
  }

  private static boolean isTitle(SheetRow row, int width, int used) {
    if (row.startsLikeComment()) {
      // A header or a first case may start with such a mark too, but a remark has a colon or fewer
      // cells.
      boolean isRemark =
          row.cell(0).contains(": ") || row.cells().size() != width || row.filled() < used - 1;
      return isRemark || width == 1;
    }
    return row.filled() == 1 && used > 2 || row.cells().size() < width && 2 * row.filled() <= used;
  }

  private static boolean headsTable(SheetRow row, List<SheetRow> below, boolean isNamed) {
    HeaderEvidence evidence = HeaderEvidence.of(row, below);
    return evidence.alike() == 0
        && (isNamed || evidence.words() > 0 && !HeaderEvidence.givesUnits(row, below));
  }

  private static boolean isSureHeader(SheetRow row, List<SheetRow> below) {
    HeaderEvidence evidence = HeaderEvidence.of(row, below);
    return evidence.alike() == 0
        && (evidence.words() > 0 || 2 * evidence.strangers() >= row.filled());
  }

  private static boolean namesColumns(SheetRow row, int width, ReadingContext reading) {
    return row.cells().size() >= width
        && row.filled() >= Math.min(2, width)
        && row.mentions(reading) > 0;
  }

  private static boolean isHeader(SheetRow row, List<SheetRow> below, ReadingContext reading) {
    if (reading.options().header().isPresent()) {
      return reading.options().header().get();
    }
    if (reading.options().headerRows().isPresent()
        || row.mentions(reading) > 0
        || countsColumns(row)) {
      return true;
    }
    HeaderEvidence evidence = HeaderEvidence.of(row, below);
    if (reading.expectsAll() && evidence.words() == 0) {
      return resemblesNames(row, reading);
    }
    if (!reading.options().columns().isEmpty() && evidence.words() == 0
        || evidence.speaksForData()) {
      return false;
    }
    if (evidence.speaksForHeader()) {
      return true;
    }
    throw reading.error(
        "ambiguous-header",
        row.line(),
        "This row may hold the column names or the first case.",
        "Say which by adding "
            + reading.option(ReadingOption.HEADER, "yes")
            + " or "
            + reading.option(ReadingOption.HEADER, "no")
            + ".");
  }

  /**
   * A data frame without names saves 0, 1, 2 and so on as its header, perhaps after an empty cell.
   */
  private static boolean countsColumns(SheetRow row) {
    int start = row.cell(0).isEmpty() ? 1 : 0;
    for (int column = start; column < row.cells().size(); column++) {
      if (!row.cell(column).equals(String.valueOf(column - start))) {
        return false;
      }
    }
    return row.filled() >= FEWEST_COUNTED;
  }

  /** Whether most of its cells are expected names, misspelt. */
  private static boolean resemblesNames(SheetRow row, ReadingContext reading) {
    long close =
        row.cells().stream()
            .filter(
                cell ->
                    cell.length() > 2
                        && Spelling.closest(CellWords.nameKey(cell), reading.expected())
                            .isPresent())
            .count();
    return 2 * close > row.filled();
  }

  private static void noteTitles(List<SheetRow> titles, ReadingContext reading) {
    for (SheetRow title : titles) {
      if (!title.startsLikeComment() && !title.cell(0).startsWith("sep=")) {
        int last = titles.get(titles.size() - 1).line();
        reading.note(
            "title-rows",
            title.line(),
            "What stands above line "
                + (last + 1)
                + " is taken for a title. If the table starts here, use "
                + reading.option(ReadingOption.SKIP, String.valueOf(title.line() - 1))
                + ".");
        return;
      }
    }
  }
}
