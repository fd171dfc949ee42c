package org.casewright.tables;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.RawColumn;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.text.Compression;

/** Gives cells of delimited text other values, and leaves all its other bytes as they are. */
final class CellRewriter {
  private static final String CODE = "cannot-rewrite";
  private static final String KEEP =
      "leave the corrections in the .cw file, where they count all the same.";

  private final ReadingContext reading;
  private final Grid found;

  /** By the row and the column of the file, what the cell is to say. */
  private final SortedMap<Integer, SortedMap<Integer, String>> cells = new TreeMap<>();

  private CellRewriter(
      TableSource source, Vocabulary vocabulary, Map<Integer, Map<String, Optional<Value>>> changes)
      throws IOException {
    reading = Tables.reading(source, vocabulary, Progress.NONE);
    found = Formats.readAsItIs(reading);
    if (found.hints().dialect().isEmpty()
        || !found.file().equals(source.file())
        || Compression.isCompressed(source.file())) {
      throw reading.error(
          CODE,
          0,
          "Cells can be changed only in plain delimited text, such as CSV. Any other file would lose its layout.",
          "Save the table as CSV, or " + KEEP);
    }
    Grid named = Formats.withNames(found, reading);
    Grid filled = VacantRows.without(named, reading);
    CaseReader reader = new CaseReader(source, vocabulary, filled, reading);
    Table table = reader.read();
    RowSpelling spelling = new RowSpelling(table, reader.typed(), reading);
    changes.forEach(
        (row, values) ->
            spelling
                .changed(row, values)
                .forEach(
                    (column, text) ->
                        cells
                            .computeIfAbsent(
                                Arrays.binarySearch(found.lines(), filled.lines()[row]),
                                first -> new TreeMap<>())
                            .put(positionOf(named.columns().get(column)), text)));
  }

  static void correct(
      TableSource source,
      Vocabulary vocabulary,
      Map<Integer, Map<String, Optional<Value>>> changes) {
    try {
      new CellRewriter(source, vocabulary, changes).write();
    } catch (CharacterCodingException e) {
      throw new InputException(
          CODE,
          Place.of(source.file()),
          "A correction has letters that the table's encoding lacks.",
          "Save the table as UTF-8, or " + KEEP);
    } catch (IOException e) {
      throw InputException.unreadable(source.file(), e);
    }
  }

  private int positionOf(RawColumn column) {
    return IntStream.range(0, found.columns().size())
        .filter(index -> found.columns().get(index).codes() == column.codes())
        .findFirst()
        .orElseThrow();
  }

  private void write() throws IOException {
    TableText content = new TableText(reading);
    List<String> lines = content.lines();
    int[] starts = new int[lines.size() + 1];
    for (int line = 0; line < lines.size(); line++) {
      starts[line + 1] = starts[line] + lines.get(line).length();
    }
    starts[0] = content.text().startsWith("\uFEFF") ? 1 : 0;
    StringBuilder changed = new StringBuilder();
    int copied = 0;
    for (int row : cells.keySet()) {
      int start = starts[found.lines()[row] - 1];
      DelimitedRow record =
          new DelimitedRow(content.text(), start, found.hints().dialect().orElseThrow());
      changed.append(content.text(), copied, start).append(record.with(cells.get(row)));
      copied = record.end();
    }
    changed.append(content.text(), copied, content.text().length());
    if (!content.replace(changed.toString(), this::readsBack)) {
      throw reading.error(
          CODE,
          0,
          "With the corrections, the table would not read back as it should, so it is left as it was.",
          "Change the cells by hand, or " + KEEP);
    }
  }

  private boolean readsBack(Grid again) {
    if (again.rows() != found.rows() || !again.names().equals(found.names())) {
      return false;
    }
    for (int row = 0; row < found.rows(); row++) {
      Map<Integer, String> wanted = cells.getOrDefault(row, Collections.emptySortedMap());
      for (int column = 0; column < found.columns().size(); column++) {
        String text =
            wanted.containsKey(column)
                ? CellWords.clean(wanted.get(column))
                : found.columns().get(column).text(row);
        if (!again.columns().get(column).text(row).equals(text)) {
          return false;
        }
      }
    }
    return true;
  }
}
