package org.casewright.tables;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.DateSpelling;
import org.casewright.runtime.text.NumberSpelling;
import org.casewright.runtime.text.TimeSpelling;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.tables.cells.Cells;
import org.casewright.tables.cells.Lists;
import org.casewright.tables.cells.Sentences;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.RawColumn;
import org.casewright.tables.options.ReadingOptions;

/** Tells the columns that name cases from those that describe them. */
final class IdentifierColumns {
  private static final Set<String> ALWAYS = Set.of("id", "caseid", "uuid", "guid", "rowid");
  private static final Set<String> IF_DISTINCT =
      Set.of(
          "#",
          "case",
          "casename",
          "caseno",
          "casenumber",
          "no",
          "nr",
          "key",
          "name",
          "index",
          "row",
          "record",
          "query",
          "identifier",
          "unnamed:0");
  private static final Set<String> RECORDS =
      Set.of(
          "record",
          "case",
          "patient",
          "pat",
          "pt",
          "subject",
          "subj",
          "usubj",
          "participant",
          "person",
          "respondent",
          "study",
          "customer",
          "client",
          "user",
          "member",
          "student",
          "employee",
          "animal",
          "sample",
          "specimen",
          "encounter",
          "mrn",
          "p");
  private static final List<String> NUMBERINGS =
      List.of(
          "id", "identifier", "uuid", "key", "number", "num", "no", "nr", "nbr", "code", "#", "");
  private static final double NEARLY_ALL = 0.95;
  // Among fewer rows, the values of an ordinary column may all differ by chance.
  private static final int ENOUGH_ROWS = 20;

  private static final int FEWEST_NAMES = 3;
  private static final int MOST_ROWS_A_RECORD = 5;

  private IdentifierColumns() {}

  static boolean isNamedAsOne(String name) {
    String key = CellWords.nameKey(name);
    return ALWAYS.contains(key) || IF_DISTINCT.contains(key) || endsInId(name);
  }

  /** Whether its name settles it, whatever the rows hold. */
  static boolean areAlwaysIn(Cells cells) {
    return ALWAYS.contains(CellWords.nameKey(cells.name()));
  }

  static boolean areIn(Cells cells, boolean isFirst, Taxonomy concepts) {
    List<Integer> known = cells.known();
    if (areAlwaysIn(cells) || namesRecords(cells)) {
      return true;
    }
    if (known.size() < 2
        || known.size() < NEARLY_ALL * cells.rows()
        || namesConcepts(cells, concepts)) {
      return false;
    }
    return looksLikeNames(cells, isFirst, concepts);
  }

  /**
   * Whether it names whom or what a row is about, so that it may repeat, as over a patient's
   * visits. An id of few values, like that of a ward, is a category instead.
   */
  private static boolean namesRecords(Cells cells) {
    String key = CellWords.nameKey(cells.name());
    for (String numbering : NUMBERINGS) {
      String noun = key.substring(0, Math.max(0, key.length() - numbering.length()));
      if (key.endsWith(numbering) && RECORDS.contains(noun)) {
        return numbering.equals("id") || noun.length() > 2 && areNumbered(cells);
      }
    }
    return endsInId(cells.name())
        && cells.known().size() >= ENOUGH_ROWS
        && MOST_ROWS_A_RECORD * cells.known().size() >= cells.rows();
  }

  /** Unlike the yes and no of "member", or the school subjects of "subject". */
  private static boolean areNumbered(Cells cells) {
    for (int code : cells.known()) {
      String text = cells.text(code);
      if (stem(text).length() == text.length()
          || NumberSpelling.isNumber(text) && !CellWords.isDigits(text)) {
        return false;
      }
    }
    return cells.known().size() > 2;
  }

  private static boolean looksLikeNames(Cells cells, boolean isFirst, Taxonomy concepts) {
    List<Integer> known = cells.known();
    int whole = 0;
    int quantities = 0;
    for (int code : known) {
      String text = cells.text(code);
      whole += CellWords.isDigits(text) ? 1 : 0;
      quantities +=
          NumberSpelling.isNumber(text)
                  || DateSpelling.isDate(text)
                  || TimeSpelling.isClearlyTime(text)
                  || text.charAt(0) == RawColumn.LIST
              ? 1
              : 0;
    }
    if (2 * quantities > known.size()) {
      return whole == known.size()
          && (isNamedAsOne(cells.name()) || isFirst && countsRows(cells, ""));
    }
    return isNamedAsOne(cells.name())
        || cells.rows() >= ENOUGH_ROWS && !describes(cells, concepts)
        || isFirst && countsRows(cells, stem(cells.raw().text(0)));
  }

  /** Sentences and lists differ from case to case too, and yet name none. */
  private static boolean describes(Cells cells, Taxonomy concepts) {
    return Sentences.areIn(cells, concepts)
        || Lists.areIn(cells, Side.PROBLEM, concepts, ReadingOptions.NONE);
  }

  /** The column's texts, made distinct; a row without one gets its number. */
  static List<String> of(Cells cells, Grid grid) {
    List<String> ids = new ArrayList<>(cells.rows());
    Set<String> taken = new HashSet<>();
    for (int code : cells.raw().codes()) {
      int number = grid.number(ids.size());
      String text = cells.text(code).isEmpty() ? "case" + number : cells.text(code);
      String id = text;
      while (!taken.add(id)) {
        id = id + " (" + number + copy(grid, ids.size()) + ")";
      }
      ids.add(id);
    }
    return ids;
  }

  /** Names like {@code case1}, made on demand. */
  static List<String> numbered(String stem, Grid grid) {
    return new AbstractList<>() {
      @Override
      public String get(int row) {
        return stem + grid.number(Objects.checkIndex(row, grid.rows())) + copy(grid, row);
      }

      @Override
      public int size() {
        return grid.rows();
      }
    };
  }

  /** The further cases of a weighted row are case4.2, case4.3 and so on. */
  private static String copy(Grid grid, int row) {
    int first = 0;
    int last = row;
    while (first < last) {
      int middle = (first + last) >>> 1;
      if (grid.number(middle) < grid.number(row)) {
        first = middle + 1;
      } else {
        last = middle;
      }
    }
    return first == row ? "" : "." + (row - first + 1);
  }

  /** What stands before the digits at a name's end. */
  static String stem(String id) {
    int end = id.length();
    while (end > 0 && Character.isDigit(id.charAt(end - 1))) {
      end--;
    }
    return id.substring(0, end);
  }

  private static boolean endsInId(String name) {
    String lower = CellWords.lower(name);
    // Not the end of a word in capitals, such as THYROID.
    boolean startsWord =
        name.length() > 2 && !Character.isUpperCase(name.charAt(name.length() - 3));
    return startsWord && name.endsWith("ID")
        || name.endsWith("Id")
        || lower.endsWith("_id")
        || lower.endsWith(" id")
        || lower.endsWith("-id")
        || lower.endsWith(".id");
  }

  private static boolean namesConcepts(Cells cells, Taxonomy concepts) {
    Set<String> keys = new HashSet<>();
    for (String concept : concepts.concepts()) {
      keys.add(CellWords.nameKey(concept));
    }
    int named = 0;
    for (int code : keys.isEmpty() ? List.<Integer>of() : cells.known()) {
      named += keys.contains(CellWords.nameKey(cells.text(code))) ? 1 : 0;
    }
    return 2 * named >= cells.known().size();
  }

  /**
   * Whether it runs 1, 2, 3 or 0, 1, 2 after the stem. Bare numbers must do so for long, or under
   * no name.
   */
  private static boolean countsRows(Cells cells, String stem) {
    int start = cells.raw().text(0).equals(stem + 0) ? 0 : 1;
    for (int row = 0; row < cells.rows(); row++) {
      if (!cells.raw().text(row).equals(stem + (start + row))) {
        return false;
      }
    }
    boolean isNamed = !cells.name().equals(Formats.unnamed(0));
    return cells.rows() >= (stem.isEmpty() && isNamed ? ENOUGH_ROWS : FEWEST_NAMES);
  }
}
