package org.casewright.reports;

import java.io.IOException;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.casewright.runtime.Numbers;

/** Writes CSV that a spreadsheet shows as it is, and never runs as a formula. */
public final class Csv {
  private static final CSVFormat FORMAT =
      CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get();
  private static final String FORMULA_STARTS = "=+-@\t\r";

  private Csv() {}

  /** Numbers are written exactly; any other cell is text. */
  public static void writeRow(Appendable out, List<?> cells) throws IOException {
    FORMAT.printRecord(out, cells.stream().map(Csv::cell).toArray());
  }

  private static String cell(Object cell) {
    if (cell instanceof Double number) {
      return number.isNaN() ? "" : Numbers.exact(number);
    }
    String text = cell.toString();
    String visible = text.stripLeading();
    boolean formula =
        !(cell instanceof Number)
            && !visible.isEmpty()
            && (FORMULA_STARTS.indexOf(text.charAt(0)) >= 0
                || FORMULA_STARTS.indexOf(visible.charAt(0)) >= 0);
    return formula ? "'" + text : text;
  }
}
