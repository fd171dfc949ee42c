package org.casewright.reports;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import org.casewright.runtime.Numbers;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Writes CSV that a spreadsheet shows as it is, and never runs as a formula. */
public final class Csv {
  /** Readers skip an empty line, and many drop the spaces around an unquoted cell. */
  private static final QuoteStrategy QUOTING =
      new QuoteStrategy() {
        @Override
        public boolean quoteEmpty(int line, int field) {
          return field == 0;
        }

        @Override
        @NonNullByDefault({})
        public boolean quoteValue(int line, int field, String value) {
          return !value.equals(value.strip());
        }
      };

  private static final String FORMULA_STARTS = "=+-@\t\r";

  private Csv() {}

  /** Numbers are written exactly; any other cell is text. */
  public static void writeRow(Appendable out, List<?> cells) throws IOException {
    StringWriter row = new StringWriter();
    try (CsvWriter writer =
        CsvWriter.builder()
            .lineDelimiter(LineDelimiter.LF)
            .quoteStrategy(QUOTING)
            .bufferSize(0)
            .build(row)) {
      writer.writeRecord(cells.stream().map(Csv::cell).toList());
    }
    out.append(row.getBuffer());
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
