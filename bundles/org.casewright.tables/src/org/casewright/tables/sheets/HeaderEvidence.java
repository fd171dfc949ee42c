package org.casewright.tables.sheets;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.casewright.runtime.text.DateSpelling;
import org.casewright.runtime.text.MissingMarks;
import org.casewright.runtime.text.NumberSpelling;
import org.casewright.runtime.text.TimeSpelling;

/**
 * How a row compares with the cells below it, column by column.
 *
 * @param words columns of numbers or dates in which it has a word
 * @param strangers columns of recurring symbols in which its cell never recurs
 * @param alike columns in which its cell looks like those below
 */
record HeaderEvidence(int words, int strangers, int alike) {
  private static final double MOSTLY = 0.7;
  private static final int CLEAR_LEAD = 4;
  private static final MissingMarks MARKS = MissingMarks.USUAL;

  static HeaderEvidence of(SheetRow row, List<SheetRow> below) {
    List<SheetRow> others = new ArrayList<>();
    for (SheetRow other : below) {
      if (!other.cells().equals(row.cells())) {
        others.add(other);
      }
    }
    int words = 0;
    int strangers = 0;
    int alike = 0;
    for (int column = 0; column < row.cells().size(); column++) {
      String cell = row.cell(column);
      if (cell.isEmpty()) {
        continue;
      }
      List<String> cells = cells(others, column);
      Set<String> distinct = new HashSet<>(cells);
      if (distinct.contains(cell) || MARKS.isMissing(cell) && !Character.isLetter(cell.charAt(0))) {
        alike++;
      } else if (holdsQuantities(distinct)) {
        boolean fits = isQuantity(cell) || MARKS.isMissingQuantity(cell);
        alike += fits ? 1 : 0;
        words += fits ? 0 : 1;
      } else if (!cells.isEmpty() && 2 * distinct.size() <= cells.size()) {
        strangers++;
      }
    }
    return new HeaderEvidence(words, strangers, alike);
  }

  /**
   * Whether a row under the header gives units: each of its cells is bracketed, or a word over
   * numbers.
   */
  static boolean givesUnits(SheetRow row, List<SheetRow> below) {
    int units = 0;
    for (int column = 0; column < row.cells().size(); column++) {
      String cell = row.cell(column);
      if (isQuantity(cell)) {
        return false;
      }
      if (cell.isEmpty()) {
        continue;
      }
      boolean overNumbers = holdsQuantities(new HashSet<>(cells(below, column)));
      if (overNumbers && !MARKS.isMissingQuantity(cell)) {
        units++;
      } else if (!MARKS.isDash(cell) && !cell.startsWith("[") && !cell.startsWith("(")) {
        return false;
      }
    }
    return units > 0;
  }

  boolean speaksForHeader() {
    // Without a word over numbers, a few rare values must not outweigh those that recur.
    return alike == 0 || (words > 0 ? words + strangers > alike : strangers > CLEAR_LEAD * alike);
  }

  boolean speaksForData() {
    return words == 0 && alike > 0 && alike >= 2 * strangers;
  }

  static List<String> cells(List<SheetRow> rows, int column) {
    List<String> cells = new ArrayList<>();
    for (SheetRow row : rows) {
      if (!row.cell(column).isEmpty()) {
        cells.add(row.cell(column));
      }
    }
    return cells;
  }

  static boolean holdsQuantities(Set<String> distinct) {
    int known = 0;
    int quantities = 0;
    for (String cell : distinct) {
      known += MARKS.isMissingQuantity(cell) ? 0 : 1;
      quantities += isQuantity(cell) ? 1 : 0;
    }
    return quantities > MOSTLY * known;
  }

  static boolean isQuantity(String cell) {
    return NumberSpelling.isNumber(cell)
        || DateSpelling.isDate(cell)
        || TimeSpelling.isClearlyTime(cell);
  }
}
