package org.casewright.tables;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.casewright.core.EditLock;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.tables.arff.ArffWriter;
import org.casewright.tables.grid.Dialect;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.RawColumn;
import org.casewright.tables.grid.ReadingContext;

/**
 * Adds cases to a CSV or ARFF file in the file's own dialect, and leaves all its other bytes as
 * they are.
 */
final class Appender {
  private final ReadingContext reading;
  private final Grid found;
  private final List<List<String>> rows = new ArrayList<>();

  private Appender(TableSource source, Vocabulary vocabulary, List<Case> added) throws IOException {
    this.reading = Tables.reading(source, vocabulary, Progress.NONE);
    this.found = Formats.readAsItIs(reading);
    Grid named = Formats.withNames(found, reading);
    CaseReader reader = new CaseReader(source, vocabulary, named, reading);
    RowSpelling spelling = new RowSpelling(reader.read(), reader.typed(), reading);
    for (Case one : added) {
      Iterator<String> texts = spelling.of(one).iterator();
      List<String> cells = new ArrayList<>();
      for (RawColumn column : found.columns()) {
        boolean isKept =
            named.columns().stream().anyMatch(other -> other.codes() == column.codes());
        cells.add(isKept ? texts.next() : "");
      }
      rows.add(cells);
    }
  }

  static void append(TableSource source, Vocabulary vocabulary, List<Case> added) {
    EditLock.run(source.file(), () -> appendLocked(source, vocabulary, added));
  }

  private static void appendLocked(TableSource source, Vocabulary vocabulary, List<Case> added) {
    try {
      new Appender(source, vocabulary, added).write();
    } catch (CharacterCodingException e) {
      throw new InputException(
          "cannot-append",
          Place.of(source.file()),
          "The case has letters that the table's encoding lacks.",
          "Save the table as UTF-8.");
    } catch (IOException e) {
      throw InputException.unreadable(source.file(), e);
    }
  }

  private void write() throws IOException {
    Path file = reading.file();
    boolean isArff = reading.extension().equals("arff");
    if (!isArff && (found.hints().dialect().isEmpty() || !found.file().equals(file))) {
      throw reading.error(
          "cannot-append",
          0,
          "A case can be added to a CSV or ARFF file only.",
          "Save the table as CSV, or write the case in a .cw file.");
    }
    TableText content = new TableText(reading);
    String text = content.text();
    String lineEnd =
        text.contains("\r\n") ? "\r\n" : text.contains("\r") && !text.contains("\n") ? "\r" : "\n";
    List<String> lines = new ArrayList<>(content.lines());
    int last = found.rows() == 0 || isArff ? lines.size() : lastLine();
    List<String> written = isArff ? arffRows(text, lines) : delimitedRows(lines.get(last - 1));
    boolean isEnded = lines.get(last - 1).endsWith("\n") || lines.get(last - 1).endsWith("\r");
    lines.add(last, (isEnded ? "" : lineEnd) + String.join(lineEnd, written) + lineEnd);
    if (!content.replace(String.join("", lines), again -> readsBack(again, isArff))) {
      throw reading.error(
          "cannot-append",
          0,
          "With the case added, the table would not read back as it should, so it is left as it was.",
          "Save it as plain UTF-8 CSV with a header, or write the case in a .cw file.");
    }
  }

  /** The new row goes before any totals and footnotes. */
  private int lastLine() {
    int row = found.rows() - 1;
    return found.lines()[row]
        + found.columns().stream()
            .mapToInt(column -> column.text(row).split("\r\n|\r|\n", -1).length - 1)
            .sum();
  }

  /**
   * @param lines the file's lines, in which new symbols are declared
   */
  private List<String> arffRows(String text, List<String> lines) throws IOException {
    List<String> written = new ArrayList<>();
    ArffWriter writer = new ArffWriter(text, reading);
    for (List<String> cells : rows) {
      List<String> before = List.copyOf(lines);
      written.add(writer.row(cells, lines));
      if (!lines.equals(before)) {
        writer = new ArffWriter(String.join("", lines), reading);
      }
    }
    return written;
  }

  private List<String> delimitedRows(String previous) throws IOException {
    List<String> written = new ArrayList<>();
    for (List<String> cells : rows) {
      written.add(delimited(cells, previous));
    }
    return written;
  }

  private String delimited(List<String> cells, String previous) throws IOException {
    Dialect dialect = found.hints().dialect().orElseThrow();
    String quote = String.valueOf(dialect.quote());
    CsvWriter.CsvWriterBuilder builder =
        CsvWriter.builder().fieldSeparator(dialect.separator()).quoteCharacter(dialect.quote());
    if (previous.startsWith(quote) && previous.stripTrailing().endsWith(quote)
        || dialect.separator() == ' ' && cells.contains("")) {
      builder.quoteStrategy(QuoteStrategies.ALWAYS);
    }
    StringWriter row = new StringWriter();
    try (CsvWriter writer = builder.build(row)) {
      writer.writeRecord(cells);
    }
    return row.toString().substring(0, row.toString().length() - "\r\n".length());
  }

  /** The table is replaced only by one that has the same rows and then the new ones. */
  private boolean readsBack(Grid again, boolean isArff) {
    boolean isSame =
        again.rows() == found.rows() + rows.size()
            && again.columns().size() == found.columns().size();
    for (int index = 0; isSame && index < found.columns().size(); index++) {
      RawColumn before = found.columns().get(index);
      RawColumn after = again.columns().get(index);
      isSame =
          IntStream.range(0, found.rows())
              .allMatch(row -> after.text(row).equals(before.text(row)));
      for (int row = 0; isSame && row < rows.size(); row++) {
        String cell = rows.get(row).get(index);
        isSame =
            after.text(found.rows() + row).equals(isArff && cell.isEmpty() ? "?" : cell.strip());
      }
    }
    return isSame;
  }
}
