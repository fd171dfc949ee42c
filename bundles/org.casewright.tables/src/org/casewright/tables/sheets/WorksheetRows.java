package org.casewright.tables.sheets;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.casewright.runtime.text.CellWords;
import org.casewright.tables.grid.RawCell;
import org.casewright.tables.grid.ReadingContext;

/** Reads the rows of a worksheet one by one. A formula counts as the value that it last had. */
final class WorksheetRows {
  private static final int MOST_ROWS = 1 << 20;
  private static final int MOST_COLUMNS = 1 << 14;
  private static final int LETTERS = 26;

  private record Formula(int row, String address) {}

  private final WorkbookParts parts;
  private final XMLStreamReader xml;
  private final int firstLine;
  private final Map<Integer, Formula> placeholders = new TreeMap<>();
  private final BitSet calculated = new BitSet();
  private final BitSet valueless = new BitSet();
  private final List<RawCell> cells = new ArrayList<>();
  private int number;

  /** Formulas above {@code firstLine} are not checked. */
  WorksheetRows(WorkbookParts parts, String part, int firstLine)
      throws IOException, XMLStreamException {
    this.parts = parts;
    this.xml = parts.xml(part);
    this.firstLine = firstLine;
  }

  /** The position from 0 of the column in an address like AB12. */
  static int column(String address) {
    int column = 0;
    for (int at = 0; at < address.length() && address.charAt(at) >= 'A'; at++) {
      column = Math.min(MOST_COLUMNS, column * LETTERS + address.charAt(at) - 'A' + 1);
    }
    return column - 1;
  }

  /** Moves to the next row that the file lists; false after the last. */
  boolean next() throws XMLStreamException {
    while (WorkbookParts.nextElement(xml)) {
      if (xml.getLocalName().equals("row")) {
        String stated = WorkbookParts.attribute(xml, "r");
        number = stated.isEmpty() ? number + 1 : Integer.parseInt(stated);
        if (number > 2 * MOST_ROWS) {
          throw new XMLStreamException("No sheet has a row " + number);
        }
        cells.clear();
        int column = -1;
        while (WorkbookParts.nextWithin(xml, "row")) {
          if (xml.getLocalName().equals("c")) {
            column = readCell(column + 1);
          }
        }
        return true;
      }
    }
    return false;
  }

  int number() {
    return number;
  }

  /** Valid until the next row is read. */
  List<RawCell> cells() {
    return cells;
  }

  /**
   * Programs that write workbooks leave it to a spreadsheet to calculate their formulas. They give
   * them no value, or all the value 0.
   */
  void checkCalculated(ReadingContext reading) {
    for (Map.Entry<Integer, Formula> first : placeholders.entrySet()) {
      if (valueless.get(first.getKey())
          || parts.awaitsCalculation() && !calculated.get(first.getKey())) {
        throw reading.error(
            "uncalculated-formula",
            first.getValue().row(),
            "The formula in " + first.getValue().address() + " was never calculated.",
            "Open the workbook in a spreadsheet program, calculate it and save it again, or remove the formulas.");
      }
    }
  }

  /**
   * Gives the cell's column.
   *
   * @param next that of a cell without an address
   */
  private int readCell(int next) throws XMLStreamException {
    String address = WorkbookParts.attribute(xml, "r");
    String type = WorkbookParts.attribute(xml, "t");
    String style = WorkbookParts.attribute(xml, "s");
    int column = address.isEmpty() ? next : column(address);
    String value = "";
    boolean isFormula = false;
    while (WorkbookParts.nextWithin(xml, "c")) {
      switch (xml.getLocalName()) {
        case "v" -> value = xml.getElementText().strip();
        case "is" -> value = WorkbookParts.richText(xml);
        default -> isFormula |= xml.getLocalName().equals("f");
      }
    }
    if (isFormula && number >= firstLine) {
      noteFormula(column, address, type, value);
    }
    if (!value.isEmpty()) {
      while (cells.size() <= column) {
        cells.add(RawCell.EMPTY);
      }
      cells.set(column, cell(type, style, value));
    }
    return column;
  }

  private void noteFormula(int column, String address, String type, String value) {
    Formula formula = new Formula(number, address.isEmpty() ? "column " + (column + 1) : address);
    if (value.isEmpty() && !type.equals("str") && !valueless.get(column)) {
      valueless.set(column);
      placeholders.put(column, formula);
    } else if (value.isEmpty() || value.equals("0") || value.equals("0.0")) {
      placeholders.putIfAbsent(column, formula);
    } else {
      calculated.set(column);
    }
  }

  private RawCell cell(String type, String style, String value) {
    return switch (type) {
      case "s" -> RawCell.of(parts.string(Integer.parseInt(value)));
      case "b" -> RawCell.of(String.valueOf(value.equals("1") || value.equals("true")));
      case "e" -> RawCell.of("#N/A");
      // A strict workbook may put a T or its first day before a time of day.
      case "d" -> RawCell.of(value.replaceFirst("^(1899-12-3[01])?T(.*?)Z?$", "$2"));
      case "", "n" ->
          parts
              .format(style.isEmpty() ? 0 : Integer.parseInt(style))
              .cell(value, parts.countsFrom1904());
      default -> RawCell.of(CellWords.clean(value));
    };
  }
}
