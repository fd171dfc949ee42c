package org.casewright.reports;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;

/**
 * Blocks of cells as spreadsheets put them on the clipboard: tabs between cells, and a line a row.
 */
public final class CellBlocks {
  private CellBlocks() {}

  public static List<List<String>> read(String text) {
    return CsvReader.builder()
        .fieldSeparator('\t')
        .skipEmptyLines(false)
        .allowExtraFields(true)
        .allowMissingFields(true)
        .allowExtraCharsAfterClosingQuote(true)
        .ofCsvRecord(text)
        .stream()
        .map(CsvRecord::getFields)
        .toList();
  }

  /** A single cell has no line end, so that it can be pasted into a field. */
  public static String write(List<List<String>> rows) {
    StringWriter text = new StringWriter();
    try (CsvWriter writer =
        CsvWriter.builder().fieldSeparator('\t').lineDelimiter(LineDelimiter.LF).build(text)) {
      rows.forEach(writer::writeRecord);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return rows.size() == 1 ? text.toString().replaceFirst("\n\\z", "") : text.toString();
  }
}
