package org.casewright.tables.sheets;

import java.util.List;
import org.casewright.core.InputException;
import org.casewright.core.Numbers;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.GridBuilder;
import org.casewright.tables.grid.Reading;
import org.casewright.tables.options.ReadingOption;

/** Collects the rows under a header, and tells cases from empty rows, comments and footnotes. */
final class SheetBody {

  private final Layout layout;
  private final Reading reading;
  private final GridBuilder grid;
  private final int width;
  private final int namedWidth;
  private final boolean ragged;
  private int cells;
  private int filled;
  private int firstFilled;
  private int lastFilled;
  private boolean afterGap;
  private int footerLine;

  /**
   * @param ragged whether the format leaves out empty cells at a row's end, so that rows may have
   *     any length
   */
  SheetBody(Layout layout, boolean ragged, Reading reading) {
    this.layout = layout;
    this.reading = reading;
    this.ragged = ragged;
    this.grid = new GridBuilder(reading);
    int named = 0;
    for (String name : layout.names()) {
      int column = grid.addColumn(name, "");
      named = name.isEmpty() && !layout.header().isEmpty() ? named : column + 1;
    }
    this.width = grid.width();
    this.namedWidth = named;
  }

  void cell(char[] buffer, int start, int end) {
    int from = start;
    int to = end;
    while (from < to && buffer[from] <= ' ') {
      from++;
    }
    while (from < to && buffer[to - 1] <= ' ') {
      to--;
    }
    if (from < to) {
      firstFilled = filled++ == 0 ? cells : firstFilled;
      lastFilled = cells;
      if (cells < width) {
        grid.set(cells, buffer, from, to);
      }
    }
    cells++;
  }

  void endRow(int line) {
    if (filled > 0 && line >= layout.firstLine() && isCase(line)) {
      grid.endRow(line);
      afterGap = false;
    } else {
      afterGap |= filled == 0 && grid.rows() > 0;
      grid.discardRow();
    }
    cells = 0;
    filled = 0;
  }

  Grid build() {
    if (footerLine > 0) {
      reading.warn(
          "footnote",
          footerLine,
          "The text from this line on is taken for a footnote, and is not a case.",
          "");
    }
    Grid built = Totals.without(grid.build(), reading);
    return layout.names().get(0).isEmpty() && layout.header().isEmpty()
        ? built.with(built.hints().unnamed())
        : built;
  }

  private boolean isCase(int line) {
    String first = grid.text(0);
    boolean fits = fits();
    if ((!fits || filled == 1)
        && SheetRow.startsLikeComment(first)
        && (width > 1 || first.startsWith("```"))) {
      return false;
    }
    if (isFootnote(first, fits)) {
      footerLine = footerLine == 0 ? line : footerLine;
      return false;
    }
    if (footerLine > 0) {
      throw reading.error(
          "stray-text",
          footerLine,
          "This line holds only a remark, but more cases follow it.",
          "Remove it, or start it with #.");
    }
    if (!fits) {
      throw misfit(line);
    }
    if (repeatsHeader()) {
      reading.note("repeated-header", line, "This row repeats the header, and is not a case.");
      return false;
    }
    return true;
  }

  private boolean fits() {
    return lastFilled < width
        && (cells >= namedWidth || ragged || reading.options().padsShortRows());
  }

  private boolean isFootnote(String first, boolean fits) {
    return afterGap
        && filled == 1
        && firstFilled == 0
        && namedWidth > 2
        && (!fits || first.contains(": "));
  }

  private boolean repeatsHeader() {
    List<String> header = layout.header();
    for (int column = 0; column < header.size(); column++) {
      if (!header.get(column).equals(grid.text(column))) {
        return false;
      }
    }
    return header.size() > 1;
  }

  private InputException misfit(int line) {
    String cause =
        "This row has "
            + Numbers.count(cells, "cell")
            + ", but the table has "
            + Numbers.count(namedWidth, "column")
            + ".";
    String remedy =
        cells < width
            ? "Add what is missing. If only last cells are left out, use "
                + reading.option(ReadingOption.SHORT_ROWS, "pad")
                + "."
            : "Put quotation marks around a value that holds the separator, or name the separator with "
                + reading.option(ReadingOption.SEPARATOR, "CHAR")
                + ".";
    return reading.error(
        "row-length", line, cause, ragged ? "Remove what stands beside the table." : remedy);
  }
}
