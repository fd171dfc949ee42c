package org.casewright.tables.sheets;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.DateSpelling;
import org.casewright.runtime.text.MissingMarks;
import org.casewright.runtime.text.NumberSpelling;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.RawColumn;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ReadingOption;

/** Finds the comments, headings and footnotes that have as many cells as a case. */
final class CommentRows {
  private final Grid grid;
  private final ReadingContext reading;
  private final boolean hasLines;
  private final int leading;
  private final RawColumn first;
  private final int[] counts;
  private final int[][] countsByColumn;

  private CommentRows(Grid grid, boolean hasLines, ReadingContext reading) {
    this.hasLines = hasLines;
    this.grid = grid;
    this.reading = reading;
    int column = 0;
    while (column < grid.columns().size() - 1 && grid.columns().get(column).isUnused()) {
      column++;
    }
    this.leading = column;
    this.first = grid.columns().get(column);
    this.countsByColumn = new int[grid.columns().size()][0];
    this.counts = counts(column);
  }

  /**
   * @param hasLines whether its rows are placed by the lines of a text, and not by their numbers
   */
  static Grid without(Grid grid, boolean hasLines, ReadingContext reading) {
    CommentRows remarks = new CommentRows(grid, hasLines, reading);
    BitSet dropped = remarks.comments();
    remarks.warn(dropped, "comment-row", "a comment");
    BitSet prose = remarks.prose();
    prose.or(remarks.notes());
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
              + CellWords.quote(opening(row))
              + " is taken for "
              + what
              + ", and is not a case"
              + (more == 0 ? "." : "; so with " + Numbers.count(more, "later row") + "."),
          "");
    }
  }

  /** Whether it starts as in "Source: a survey", "* estimated" or "(4 rows)". */
  static boolean startsLikeNote(String text) {
    return text.contains(": ")
        || text.endsWith(":")
        || text.startsWith("(") && text.endsWith(")")
        || text.length() > 2 && "*†‡©".indexOf(text.charAt(0)) >= 0;
  }

  /** A mark does not make a comment of a row whose other cells are those of a case. */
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
    Optional<Boolean> skips = reading.options().skipsMarkedRows();
    if (markedRows == 0 || !skips.orElse(2 * markedRows < grid.rows())) {
      return rows;
    }
    Set<String> values = new HashSet<>(first.texts());
    boolean isTold = false;
    for (int row = 0; row < grid.rows(); row++) {
      if (!marked.get(first.codes()[row])) {
        continue;
      }
      if (skips.isPresent()
          || SheetRow.isSurelyComment(first.text(row))
              && !hasValue(row, leading + 1)
              && (!isFull(row) || hasWordAmongNumbers(row))) {
        rows.set(row);
      } else if (isCommentedOut(first.text(row), values)) {
        throw reading.error(
            "ambiguous-comment",
            grid.lines()[row],
            "The row "
                + CellWords.quote(first.text(row))
                + " may be a case, or one that is commented out.",
            "Say which by adding "
                + reading.option(ReadingOption.MARKED_ROWS, "cases")
                + " or "
                + reading.option(ReadingOption.MARKED_ROWS, "comments")
                + ".");
      } else if (!isTold) {
        isTold = true;
        reading.note(
            "marked-case",
            grid.lines()[row],
            "The row "
                + CellWords.quote(first.text(row))
                + " starts like a comment, but has the cells of a case and is read as one.");
      }
    }
    return rows;
  }

  /** Whether it is another row's value behind a mark, or a number among numbers. */
  private static boolean isCommentedOut(String text, Set<String> values) {
    // A lab lists "% neutrophils" beside "neutrophils".
    String rest = text.replaceFirst("^(#+ *|// *|%(?! ))", "");
    return !rest.equals(text)
        && !rest.isEmpty()
        && (values.contains(rest)
            || NumberSpelling.isNumber(rest) && HeaderEvidence.holdsQuantities(values));
  }

  /** The notes and legends under the last case, in whichever columns they stand. */
  private BitSet notes() {
    int end = grid.rows();
    while (end > 1 && grid.rows() - end < SheetRow.SAMPLED && mayBeNote(end - 1)) {
      end--;
    }
    BitSet rows = new BitSet();
    boolean isApart = false;
    for (int row = end; row < grid.rows(); row++) {
      isApart |= followsGap(row);

      boolean isNote =
          startsLikeNote(opening(row)) || isOutOfPlace(row, end, isApart ? 2 : 3) || isEndMark(row);
      if (filled(row) > 0
          && (isApart ? isNote || isAlone(row) || !rows.isEmpty() : isNote && isAlone(row))) {
        rows.set(row);
      }
    }
    return rows;
  }

  /** A last word like END, which unlike an identifier holds no digit. */
  private boolean isEndMark(int row) {
    return row == grid.rows() - 1
        && filled(row) == 1
        && !reading.expectsAll()
        && grid.columns().size() - leading > 2
        && !first.text(row).isEmpty()
        && first.text(row).chars().noneMatch(Character::isDigit);
  }

  /** Whether it holds a single text. A query may state one value, but not a phrase. */
  private boolean isAlone(int row) {
    int width = grid.columns().size() - leading;
    return filled(row) == 1
        && (reading.expectsAll() ? width > 2 && isPhrase(first.codes()[row]) : width > 1);
  }

  /** Whether it starts with so many words, under cases that each start with one. */
  private boolean isOutOfPlace(int row, int cases, int words) {
    if (reading.expectsAll()
        || !isPhrase(first.codes()[row])
        || CellWords.split(first.text(row), ' ').size() < words) {
      return false;
    }
    return IntStream.range(0, cases).noneMatch(above -> first.text(above).contains(" "));
  }

  private boolean mayBeNote(int row) {
    if (isFull(row)) {
      return startsLikeNote(opening(row)) && !hasValue(row, leading);
    }
    boolean isMostlyFilled =
        2 * filled(row) > grid.columns().size() - leading && !opening(row).endsWith(":");
    for (int column = leading; column < grid.columns().size(); column++) {
      boolean isMeasured =
          isMostlyFilled
              && column > leading
              && NumberSpelling.isNumber(grid.columns().get(column).text(row));
      if (recurs(row, column) || isMeasured) {
        return false;
      }
    }
    return true;
  }

  /** Whether a cell from this column on is a number, a date, or a text that another row has too. */
  private boolean hasValue(int row, int from) {
    for (int column = from; column < grid.columns().size(); column++) {
      if (recurs(row, column) || HeaderEvidence.isQuantity(grid.columns().get(column).text(row))) {
        return true;
      }
    }
    return false;
  }

  private boolean hasWordAmongNumbers(int row) {
    for (RawColumn column : grid.columns()) {
      Set<String> others = new HashSet<>();
      for (int other = 0; other < Math.min(grid.rows(), SheetRow.SAMPLED); other++) {
        if (!SheetRow.startsLikeComment(first.text(other))) {
          others.add(column.text(other));
        }
      }
      if (HeaderEvidence.holdsQuantities(others)
          && !MissingMarks.USUAL.isMissingQuantity(column.text(row))) {
        return true;
      }
    }
    return false;
  }

  private boolean recurs(int row, int column) {
    RawColumn cells = grid.columns().get(column);
    return !cells.text(row).isEmpty() && counts(column)[cells.codes()[row]] > 1;
  }

  private int[] counts(int column) {
    if (countsByColumn[column].length == 0) {
      RawColumn cells = grid.columns().get(column);
      countsByColumn[column] = new int[cells.texts().size()];
      for (int code : cells.codes()) {
        countsByColumn[column][code]++;
      }
    }
    return countsByColumn[column];
  }

  private boolean isFull(int row) {
    for (RawColumn column : grid.columns()) {
      if (column.text(row).isEmpty() && !column.isUnused()) {
        return false;
      }
    }
    return true;
  }

  private int filled(int row) {
    int filled = 0;
    for (RawColumn column : grid.columns()) {
      filled += column.text(row).isEmpty() ? 0 : 1;
    }
    return filled;
  }

  /** The first text in the row. */
  private String opening(int row) {
    for (RawColumn column : grid.columns()) {
      if (!column.text(row).isEmpty()) {
        return column.text(row);
      }
    }
    return "";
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
    return mayBeCases ? new BitSet() : rows;
  }

  private boolean followsGap(int row) {
    return row > 0 && (grid.lines()[row] > lastLine(row - 1) + 1 || grid.isEmpty(row - 1, leading));
  }

  /** In a text file, a quoted cell may run over several lines. */
  private long lastLine(int row) {
    long line = grid.lines()[row];
    for (int column = 0; hasLines && column < grid.columns().size(); column++) {
      line += Math.max(0, grid.columns().get(column).text(row).lines().count() - 1);
    }
    return line;
  }

  private boolean isPhrase(int code) {
    String text = first.texts().get(code);
    return counts[code] == 1
        && text.indexOf(' ') > 0
        && !NumberSpelling.isNumber(text)
        && !DateSpelling.isDate(text);
  }
}
