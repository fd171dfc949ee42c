package org.casewright.tables.sheets;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.text.CellWords;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.GridBuilder;
import org.casewright.tables.grid.RawCell;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ReadingOption;

/** Collects the rows under a header, and tells cases from empty rows, comments and footnotes. */
final class SheetBody {

  static final String MISFIT = "row-length";

  private final SheetLayout layout;
  private final ReadingContext reading;
  private final GridBuilder grid;
  private final int width;
  private final int namedWidth;
  private final boolean ragged;
  private int cells;
  private int filled;

  private int lastFilled;
  private boolean afterGap;
  private boolean afterHeader;
  private int footerLine;

  /**
   * @param ragged whether the format leaves out empty cells at a row's end, so that rows may have
   *     any length
   */
  SheetBody(SheetLayout layout, boolean ragged, ReadingContext reading) {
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
    while (from < to && isSpace(buffer[from])) {
      from++;
    }
    while (from < to && isSpace(buffer[to - 1])) {
      to--;
    }
    if (from < to) {
      filled++;
      lastFilled = cells;
      if (cells < width) {
        grid.set(cells, buffer, from, to);
      }
    }
    cells++;
  }

  void cell(RawCell cell) {
    if (!cell.isNumber()) {
      cell(cell.text().toCharArray(), 0, cell.text().length());
      return;
    }
    filled++;
    lastFilled = cells;
    if (cells < width) {
      grid.set(cells, cell);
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
      if (filled == 0 && line >= layout.firstLine() && keepsEmptyRow()) {
        grid.endRow(line);
      }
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
    Grid built = grid.build();
    built = CommentRows.without(built, !ragged, reading);
    built = Totals.without(reading.expectsAll() ? withoutEmptyEnd(built) : built, reading);
    if (!layout.header().isEmpty()) {
      built = OrangeHeader.declare(built, layout.header().subList(1, layout.header().size()));
    }
    return layout.names().get(0).isEmpty() && layout.header().isEmpty()
        ? built.with(built.hints().unnamed())
        : built;
  }

  private static boolean isSpace(char letter) {
    return letter <= ' ' || letter >= '\u00A0' && (letter == '\u00A0' || letter == '\uFEFF');
  }

  /**
   * Answers stand in the order of their queries, so a row of empty cells keeps its place. A blank
   * line has no cells, unless a row has only one.
   */
  private boolean keepsEmptyRow() {
    return reading.expectsAll() && (cells > 1 || width == 1 || ragged);
  }

  private static Grid withoutEmptyEnd(Grid all) {
    BitSet end = new BitSet();
    for (int row = all.rows() - 1; row >= 0 && all.isEmpty(row, 0); row--) {
      end.set(row);
    }
    return all.without(end);
  }

  private boolean isCase(int line) {
    String first = grid.text(0);
    boolean fits = fits();
    if (isComment(first, fits) || (!fits || grid.rows() == 0) && row(line).isRule()) {
      return false;
    }
    if (!fits && isFootnote(first)) {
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
    afterHeader = repeatsHeader();
    if (afterHeader) {
      reading.note("repeated-header", line, "This row repeats the header, and is not a case.");
      return false;
    }
    return true;
  }

  private SheetRow row(int line) {
    List<String> texts = new ArrayList<>();
    for (int column = 0; column < width; column++) {
      texts.add(grid.text(column));
    }
    return new SheetRow(line, texts);
  }

  /** A cell pushed under a header's empty end is one too many all the same. */
  private boolean fits() {
    return lastFilled < (cells > width && !ragged ? namedWidth : width)
        && (cells >= namedWidth || ragged || reading.options().padsShortRows());
  }

  /**
   * A row like {@code #12,pale} with a cell too many or too few is a faulty case, not a comment.
   */
  private boolean isComment(String first, boolean fits) {
    if (fits && filled > 1 || !SheetRow.startsLikeComment(first)) {
      return false;
    }
    return SheetRow.isSurelyComment(first) || width > 1 && (filled == 1 || 2 * cells <= width);
  }

  private boolean isFootnote(String first) {
    boolean isRemark = CommentRows.startsLikeNote(first);
    boolean isApart = afterGap || footerLine > 0;
    boolean isSentence = CellWords.split(first, ' ').size() > 2 && !reading.expectsAll();
    return grid.rows() > 0
        && !first.isEmpty()
        && (filled == 1
            ? isRemark || isSentence || isApart && (namedWidth > 2 || !reading.expectsAll())
            : (isRemark || isSentence) && isApart);
  }

  /** Exports that are pasted under each other bring every row of their header along. */
  private boolean repeatsHeader() {
    for (SheetRow header : layout.header()) {
      int column = 0;
      while (column < width && header.cell(column).equalsIgnoreCase(grid.text(column))) {
        column++;
      }
      if (column == width && width > 1 && (header == layout.header().get(0) || afterHeader)) {
        return true;
      }
    }
    return false;
  }

  private InputException misfit(int line) {

    String cause =
        "This row has "
            + Numbers.count(cells > width ? lastFilled + 1 : cells, "cell")
            + ", but the table has "
            + Numbers.count(namedWidth, "column")
            + ".";
    String remedy =
        cells < width
            ? "Add what is missing. If only last cells are left out, use "
                + reading.option(ReadingOption.SHORT_ROWS, "pad")
                + "."
            : "Put quotation marks around a value that holds the separator, or name the separator, as in "
                + reading.option(ReadingOption.SEPARATOR, "semicolon")
                + ".";
    return reading.error(
        MISFIT, line, cause, ragged ? "Remove what stands beside the table." : remedy);
  }
}
