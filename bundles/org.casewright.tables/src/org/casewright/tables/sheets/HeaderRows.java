package org.casewright.tables.sheets;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.MissingMarks;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ReadingOption;

/**
 * The rows that continue a header: questions, labels, units, types, or the names within groups.
 *
 * @param first the row of names
 * @param further those between it and the cases
 */
record HeaderRows(SheetRow first, List<SheetRow> further) {
  private static final int MOST_FURTHER = 3;
  // With fewer, it says little that a row's values never recur.
  private static final int ROWS_TO_JUDGE = 10;
  private static final int STRANGERS_TO_DOUBT = 3;
  private static final int CELLS_TO_JUDGE = 12;
  private static final int SHORTEST_ECHO = 3;

  /** What survey and analysis tools write under a column's name. */
  private static final Set<String> KINDS =
      Set.of(
          "response",
          "openendedresponse",
          "string",
          "character",
          "factor",
          "numeric",
          "integer",
          "int",
          "int64",
          "float",
          "float64",
          "bool",
          "boolean",
          "categorical",
          "nominal",
          "ordinal",
          "discrete",
          "continuous");

  /** How a cell compares with those below it. */
  private enum Likeness {
    ALIKE,
    LABEL,
    /** It never recurs, though the others do. */
    STRANGER,
    /** A stranger of several words over single ones. */
    WORDY,
    ONE_OF_MANY,
    SILENT
  }

  private enum RowKind {
    HEADER,
    UNCLEAR,
    CASE
  }

  static HeaderRows of(SheetRow first, List<SheetRow> rows, ReadingContext reading) {
    // Where exports are pasted under each other, the whole header recurs.
    int end = 0;
    while (end < rows.size() && !rows.get(end).cells().equals(first.cells())) {
      end++;
    }
    List<SheetRow> below = rows.subList(0, end);
    if (reading.options().headerRows().isPresent()) {
      int count = Math.min(reading.options().headerRows().getAsInt() - 1, below.size());
      return new HeaderRows(first, below.subList(0, count));
    }
    int count = OrangeHeader.rows(first, below);
    int most = first.cells().size() > 1 ? Math.min(MOST_FURTHER, below.size() - 1) : 0;
    // Header rows further down would pass for the values of their columns.
    for (int tried = most; count == 0 && tried > 0; tried--) {
      int headers = 0;
      while (headers < tried
          && judge(below.get(headers), first, below.subList(tried, below.size()), reading)
              == RowKind.HEADER) {
        headers++;
      }
      count = headers == tried ? tried : 0;
    }
    return new HeaderRows(first, below.subList(0, count));
  }

  /** Refuses a first case that may as well belong to the header, and tells of the rows left out. */
  void report(List<SheetRow> cases, ReadingContext reading) {
    if (reading.options().headerRows().isPresent()) {
      return;
    }
    int rows = 1 + further.size();
    if (!reading.expectsAll()
        && cases.size() > 1
        && judge(cases.get(0), first, cases.subList(1, cases.size()), reading) == RowKind.UNCLEAR) {
      throw reading.error(
          "ambiguous-header",
          cases.get(0).line(),
          "This row is unlike those below it, so it may belong to the header.",
          "Use "
              + reading.option(ReadingOption.HEADER_ROWS, String.valueOf(rows + 1))
              + " if it does, or "
              + reading.option(ReadingOption.HEADER_ROWS, String.valueOf(rows))
              + " if it is a case.");
    }
    if (!further.isEmpty()) {
      reading.note(
          "header-rows",
          further.get(0).line(),
          "The header is taken to have "
              + rows
              + " rows. If the cases start here, use "
              + reading.option(ReadingOption.HEADER_ROWS, "1")
              + ".");
    }
  }

  int lastLine() {
    return (further.isEmpty() ? first : further.get(further.size() - 1)).line();
  }

  /** A name over several columns is joined to those under it, as in {@code travel.bus}. */
  List<String> names() {
    List<String> names = first.cells();
    for (SheetRow row : further) {
      List<String> joined = new ArrayList<>();
      String group = "";
      for (int column = 0; column < names.size(); column++) {
        String own = names.get(column);
        String part = row.cell(column);
        group = own.isEmpty() ? group : own;
        boolean isShared =
            isShared(names, column)
                || column + 1 < names.size()
                    && names.get(column + 1).isEmpty()
                    && !row.cell(column + 1).isEmpty();
        if (!isShared || part.isEmpty() || KINDS.contains(CellWords.nameKey(part))) {
          joined.add(own);
        } else {
          joined.add(group.isEmpty() ? part : group + "." + part);
        }
      }
      names = joined;
    }
    return names;
  }

  private static boolean isShared(List<String> names, int column) {
    String name = names.get(column);
    return name.isEmpty()
        || column > 0 && name.equals(names.get(column - 1))
        || column + 1 < names.size() && name.equals(names.get(column + 1));
  }

  /** A header has signs of its own, and no cell that is like those below. */
  private static RowKind judge(
      SheetRow row, SheetRow first, List<SheetRow> cases, ReadingContext reading) {
    MissingMarks marks = reading.options().missingMarks();
    if (row.filled() > first.cells().size() || row.startsLikeComment() && row.filled() == 1) {
      return RowKind.CASE;
    }

    List<Likeness> cells = new ArrayList<>();
    for (int column = 0; column < first.cells().size(); column++) {
      cells.add(
          marks.isMissingQuantity(row.cell(column))
              ? Likeness.SILENT
              : compare(row, column, first, cases));
    }
    RowKind kind = weigh(cells, cases.size());
    return kind == RowKind.CASE && isTheOnlyStranger(cells, cases) ? RowKind.UNCLEAR : kind;
  }

  /** Whether no value of the row recurs, while each case shares one with another. */
  private static boolean isTheOnlyStranger(List<Likeness> cells, List<SheetRow> cases) {
    int strangers =
        Collections.frequency(cells, Likeness.STRANGER)
            + Collections.frequency(cells, Likeness.WORDY);
    if (strangers < cells.size() || strangers < 2 || strangers * cases.size() < CELLS_TO_JUDGE) {
      return false;
    }
    for (SheetRow one : cases) {
      boolean shares = false;
      for (int column = 0; column < cells.size() && !shares; column++) {
        shares = Collections.frequency(HeaderEvidence.cells(cases, column), one.cell(column)) > 1;
      }
      if (!shares) {
        return false;
      }
    }
    return true;
  }

  private static RowKind weigh(List<Likeness> cells, int cases) {
    int alike = Collections.frequency(cells, Likeness.ALIKE);
    int labels = Collections.frequency(cells, Likeness.LABEL);
    int wordy = Collections.frequency(cells, Likeness.WORDY);
    int signs = labels + (labels + wordy >= STRANGERS_TO_DOUBT ? wordy : 0);
    int strangers = Collections.frequency(cells, Likeness.STRANGER) + labels + wordy - signs;
    int others = Collections.frequency(cells, Likeness.ONE_OF_MANY);
    if (alike > 0) {
      return signs > 2 * alike ? RowKind.UNCLEAR : RowKind.CASE;
    }
    if (signs > 1 && signs + strangers > others || signs == 1 && strangers + others == 0) {
      return RowKind.HEADER;
    }
    boolean isOdd =
        signs > 0
            ? signs + strangers > 1
            : wordy > 1 || strangers >= STRANGERS_TO_DOUBT && cases >= ROWS_TO_JUDGE;
    return isOdd ? RowKind.UNCLEAR : RowKind.CASE;
  }

  private static Likeness compare(SheetRow row, int column, SheetRow first, List<SheetRow> cases) {
    String cell = row.cell(column);

    List<String> values = HeaderEvidence.cells(cases, column);
    Set<String> distinct = new HashSet<>(values);
    boolean recur = !values.isEmpty() && 2 * distinct.size() <= values.size();
    boolean isShared = isShared(first.cells(), column);
    if (isTickBox(row, cell, distinct, cases)) {
      return isShared ? Likeness.LABEL : Likeness.SILENT;
    }
    if (isAlike(cell, distinct)) {
      return Likeness.ALIKE;
    }
    if (isLabel(cell, first.cell(column), distinct)
        || isShared && (recur || namesIndex(row, first))) {
      return Likeness.LABEL;
    }
    if (values.isEmpty()) {
      return Likeness.SILENT;
    }
    if (!recur) {
      return Likeness.ONE_OF_MANY;
    }
    return cell.contains(" ") && !String.join("", distinct).contains(" ")
        ? Likeness.WORDY
        : Likeness.STRANGER;
  }

  /** A ticked box holds the name that stands over it, but a header names no respondent. */
  private static boolean isTickBox(
      SheetRow row, String cell, Set<String> values, List<SheetRow> cases) {
    return values.equals(Set.of(cell))
        && row.cell(0).isEmpty()
        && HeaderEvidence.cells(cases, 0).size() == cases.size();
  }

  /** Whether it is a number, or equals a value but for its digits and letter case. */
  private static boolean isAlike(String cell, Set<String> values) {
    if (HeaderEvidence.isQuantity(cell)
        || "<>≤≥".indexOf(cell.charAt(0)) >= 0
            && HeaderEvidence.holdsQuantities(values)
            && !cell.endsWith(">")) {
      return true;
    }
    String letters = withoutDigits(cell);
    for (String value : values) {
      if (withoutDigits(value).equalsIgnoreCase(letters)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isLabel(String cell, String name, Set<String> values) {
    if (HeaderEvidence.holdsQuantities(values) || KINDS.contains(CellWords.nameKey(cell))) {
      return true;
    }
    if (!looksLikeLabel(cell, name)) {
      return false;
    }
    for (String value : values) {
      if (!MissingMarks.USUAL.isMissing(value) && looksLikeLabel(value, name)) {
        return false;
      }
    }
    return true;
  }

  /** A question, something in brackets, or the column's name in other words. */
  private static boolean looksLikeLabel(String cell, String name) {
    String key = CellWords.nameKey(name);
    return cell.contains("?")
        || cell.endsWith(":")
        || "[({<".indexOf(cell.charAt(0)) >= 0
            && "])}>".indexOf(cell.charAt(cell.length() - 1)) >= 0
        || key.length() >= SHORTEST_ECHO && CellWords.nameKey(cell).contains(key);
  }

  /** Under a header of several rows, pandas names its first columns in a row of their own. */
  private static boolean namesIndex(SheetRow row, SheetRow first) {
    for (int column = 0; column < row.filled(); column++) {
      if (row.cell(column).isEmpty() || !first.cell(column).isEmpty()) {
        return false;
      }
    }
    return true;
  }

  private static String withoutDigits(String text) {
    StringBuilder letters = new StringBuilder();
    for (char letter : text.toCharArray()) {
      if (!Character.isDigit(letter)) {
        letters.append(letter);
      }
    }
    return letters.toString();
  }
}
