package org.casewright.reports;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.BorderStyle;
import org.dhatim.fastexcel.StyleSetter;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/**
 * An xlsx workbook for someone to fill in: a table under a few lines of instructions, and a second
 * sheet that explains its terms. Every text is stored as text, and so is never a formula.
 *
 * @param instructions short lines, which stay in view
 * @param prompt the label of the one cell to fill in above the table
 * @param rows of numbers, and of texts that {@linkplain #fit fit}
 */
public record FormWorkbook(
    String title,
    List<String> instructions,
    String prompt,
    List<FormColumn> columns,
    List<List<Object>> rows,
    Map<String, String> terms) {
  /** What the workbook names as its program, until another has saved it. */
  public static final String APPLICATION = "Casewright";

  private static final int MOST_CHARACTERS = 32_000;
  private static final int TITLE_SIZE = 14;
  private static final double LINE_POINTS = 15;

  private static final int TERM_WIDTH = 18;
  private static final int MEANING_WIDTH = 100;
  private static final String HEADER_FILL = "1F3864";
  private static final String INPUT_FILL = "FFF9DB";
  private static final String GREY = "A6A6A6";

  /** What a column is for. */
  public enum ColumnUse {
    READ,
    FILL_IN,
    HIDDEN
  }

  /**
   * One column of the table.
   *
   * @param width in characters
   * @param choices single words for a drop-down list, beside which anything may be typed
   */
  public record FormColumn(String header, int width, ColumnUse use, List<String> choices) {}

  /** The text, cut short if a cell could not hold it. */
  public static String fit(String text) {
    return text.length() > MOST_CHARACTERS ? text.substring(0, MOST_CHARACTERS) + "…" : text;
  }

  /** Leaves the stream open. */
  public void write(OutputStream out) throws IOException {
    try (Workbook book = new Workbook(out, APPLICATION, null);
        Worksheet form = book.newWorksheet("Review");
        Worksheet guide = book.newWorksheet("Terms")) {
      writeTable(form, writeHead(form));
      writeTerms(guide);
    }
  }

  /** Gives the row below the head. No cells are merged, since that hinders moving columns. */
  private int writeHead(Worksheet sheet) {
    int row = 0;
    put(sheet, row, 0, title);
    sheet.style(row, 0).bold().fontSize(TITLE_SIZE).set();
    setHeight(sheet, row++, 1);
    for (String line : instructions) {
      put(sheet, row++, 0, line);
    }
    put(sheet, row, 1, prompt);
    sheet.style(row, 1).bold().horizontalAlignment("right").set();
    boxed(sheet, row, 2).fillColor(INPUT_FILL).format("@").set();
    return row + 2;
  }

  private void writeTable(Worksheet sheet, int top) {
    int bottom = top + rows.size();
    for (int at = 0; at < columns.size(); at++) {
      FormColumn column = columns.get(at);
      sheet.width(at, column.width());
      put(sheet, top, at, column.header());
      boxed(sheet, top, at).bold().fontColor("FFFFFF").fillColor(HEADER_FILL).set();
      for (int row = top + 1; row <= bottom; row++) {
        put(sheet, row, at, rows.get(row - top - 1).get(at));
        styled(boxed(sheet, row, at), column.use()).set();
      }
      if (column.use() == ColumnUse.HIDDEN) {
        sheet.hideColumn(at);
      }
      if (!column.choices().isEmpty()) {
        sheet
            .range(top + 1, at, bottom, at)
            .validateWithListByFormula('"' + String.join(",", column.choices()) + '"')
            .allowBlank(true)
            .showDropdown(true)
            .showErrorMessage(false)
            .errorTitle("")
            .error("");
      }
    }
    setHeights(sheet, top + 1);
    sheet.setAutoFilter(top, 0, bottom, columns.size() - 1);
    sheet.freezePane(0, top + 1);
    sheet.repeatRows(top);
    setUpPage(sheet);
  }

  /**
   * Not every program fits a row to its text. Sorting leaves the heights where they are, so all but
   * the tallest quarter get the same.
   */
  private void setHeights(Worksheet sheet, int first) {
    int[] lines = rows.stream().mapToInt(this::lines).toArray();
    int usual = IntStream.of(lines).sorted().skip(3L * lines.length / 4).findFirst().orElse(1);
    for (int row = 0; row < lines.length; row++) {
      setHeight(sheet, first + row, Math.max(usual, lines[row]));
    }
  }

  private int lines(List<Object> row) {
    return IntStream.range(0, columns.size())
        .filter(at -> columns.get(at).use() != ColumnUse.HIDDEN)
        .map(at -> lines(row.get(at).toString(), columns.get(at).width()))
        .max()
        .orElse(1);
  }

  private static int lines(String text, int width) {
    return text.lines().mapToInt(line -> 1 + line.length() / width).sum();
  }

  private static void setHeight(Worksheet sheet, int row, int lines) {
    sheet.rowHeight(row, Math.min(Worksheet.MAX_ROW_HEIGHT, (lines + 0.5) * LINE_POINTS));
  }

  private static StyleSetter styled(StyleSetter style, ColumnUse use) {
    return switch (use) {
      case READ -> style.wrapText(true).horizontalAlignment("left");
      // In a cell for text, a remark may start with = or -.
      case FILL_IN -> style.wrapText(true).fillColor(INPUT_FILL).format("@");
      case HIDDEN -> style;
    };
  }

  private void writeTerms(Worksheet sheet) {
    sheet.width(0, TERM_WIDTH);
    sheet.width(1, MEANING_WIDTH);
    int row = 0;
    for (Map.Entry<String, String> term : terms.entrySet()) {
      put(sheet, row, 0, term.getKey());
      put(sheet, row, 1, term.getValue());
      boxed(sheet, row, 0).bold().wrapText(true).set();
      boxed(sheet, row, 1).wrapText(true).set();
      setHeight(sheet, row++, lines(term.getValue(), MEANING_WIDTH));
    }
    setUpPage(sheet);
  }

  private static void setUpPage(Worksheet sheet) {
    sheet.hideGridLines();
    sheet.pageOrientation("landscape");
    sheet.setFitToPage(true);
    sheet.fitToWidth((short) 1);
    sheet.fitToHeight((short) 0);
  }

  private static StyleSetter boxed(Worksheet sheet, int row, int column) {
    return sheet
        .style(row, column)
        .verticalAlignment("top")
        .borderStyle(BorderStyle.THIN)
        .borderColor(GREY);
  }

  private static void put(Worksheet sheet, int row, int column, Object cell) {
    if (cell instanceof Number number) {
      sheet.value(row, column, number);
    } else if (!cell.toString().isEmpty()) {
      // A spreadsheet reads _x0041_ as A, unless its first character is spelled in that way too.
      sheet.value(row, column, cell.toString().replaceAll("_(?=x\\p{XDigit}{4}_)", "_x005F_"));
    }
  }
}
