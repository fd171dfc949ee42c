package org.casewright.tables.sheets;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.casewright.runtime.Numbers;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.RawColumn;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.text.CellWords;
import org.casewright.tables.text.DateSpelling;
import org.casewright.tables.text.NumberSpelling;

/** Finds the comments, headings and footnotes that have as many cells as a case. */
final class CommentRows {
  private final Grid grid;
  private final ReadingContext reading;
  private final int leading;
  private final RawColumn first;
  private final int[] counts;

  private CommentRows(Grid grid, ReadingContext reading) {
    this.grid = grid;
    this.reading = reading;
    int column = 0;
    while (column < grid.columns().size() - 1 && grid.columns().get(column).isUnused()) {
      column++;
    }
    this.leading = column;
    this.first = grid.columns().get(column);
    this.counts = new int[first.texts().size()];
    for (int code : first.codes()) {
      counts[code]++;
    }
  }

  static Grid without(Grid grid, ReadingContext reading) {
    CommentRows remarks = new CommentRows(grid, reading);
    BitSet dropped = remarks.comments();
    remarks.warn(dropped, "comment-row", "a comment");
    BitSet prose = remarks.prose();
    prose.andNot(dropped);
    remarks.warn(prose, "footnote", "a heading or a footnote");
    dropped.or(prose);
    return grid.without(dropped);
  }

  private void warn(BitSet rows, String code, String what) {
    if (!rows.isEmpty()) {
      int row = rows.nextSetBit(0);
      int more = rows.cardinality() - 1;
      reading.warn(
          code,
          grid.lines()[row],
          "The row "
              + CellWords.quote(first.text(row))
              + " is taken for "
              + what
              + ", and is not a case"
              + (more == 0 ? "." : "; so with " + Numbers.count(more, "later row") + "."),
          "");
    }
  }

  /**
   * A mark starts a comment before a space, or before what is a value without it. Else it is part
   * of a value, as in #f00.
   */
  private BitSet comments() {
    BitSet marked = new BitSet();
    int markedRows = 0;
    for (int code = 0; code < counts.length; code++) {
      if (counts[code] > 0 && SheetRow.startsLikeComment(first.texts().get(code))) {
        marked.set(code);
        markedRows += counts[code];
      }
    }
    BitSet rows = new BitSet();
    if (markedRows == 0 || 2 * markedRows >= grid.rows()) {
      return rows;
    }
    Set<String> values = new HashSet<>();
    boolean areNumbers = true;
    for (int code = marked.nextClearBit(0);
        code < counts.length;
        code = marked.nextClearBit(code + 1)) {
      String text = first.texts().get(code);
      if (counts[code] > 0 && !text.isEmpty()) {
        values.add(text);
        areNumbers &= NumberSpelling.isNumber(text);
      }
    }
    for (int row = 0; row < grid.rows(); row++) {
      String text = first.text(row);
      if (marked.get(first.codes()[row])) {
        String rest = text.substring(text.startsWith("//") ? 2 : 1);
        rows.set(
            row,
            SheetRow.isSurelyComment(text)
                || values.contains(rest)
                || areNumbers && NumberSpelling.isNumber(rest));
      }
    }
    return rows;
  }

  /** Rows that hold only a phrase which is no value of their first column. */
  private BitSet prose() {
    BitSet rows = new BitSet();
    for (int row = 0; row < grid.rows() && grid.columns().size() - leading > 2; row++) {
      if (grid.isEmpty(row, leading + 1) && isPhrase(first.codes()[row])) {
        rows.set(row);
      }
    }
    if (rows.isEmpty()) {
      return rows;
    }
    long phrases = IntStream.range(0, counts.length).filter(this::isPhrase).count();
    // A query may state a single value, and a case no more than a person's name.
    boolean mayBeCases =
        reading.expectsAll()
            || 2 * (phrases - rows.cardinality()) >= grid.rows() - rows.cardinality();
    int end = grid.rows();
    while (end > 0 && (rows.get(end - 1) || grid.isEmpty(end - 1, leading))) {
      end--;
    }
    boolean isBelow = false;
    for (int row = rows.nextSetBit(0); mayBeCases && row >= 0; row = rows.nextSetBit(row + 1)) {
      isBelow |= row >= end && followsGap(row);
      rows.set(row, isBelow || row >= end && first.text(row).contains(": "));
    }
    return rows;
  }

  private boolean followsGap(int row) {
    return row > 0
        && (grid.lines()[row] > grid.lines()[row - 1] + 1 || grid.isEmpty(row - 1, leading));
  }

  private boolean isPhrase(int code) {
    String text = first.texts().get(code);
    return counts[code] == 1
        && text.indexOf(' ') > 0
        && !NumberSpelling.isNumber(text)
        && !DateSpelling.isDate(text);
  }
}
