package org.casewright.tables.sheets;

import java.io.IOException;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamException;
import org.casewright.runtime.text.CellWords;
import org.casewright.tables.grid.Archives;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.RawCell;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ReadingOption;
import org.casewright.tables.sheets.WorkbookCells.SheetCells;
import org.casewright.tables.sheets.WorkbookParts.Tab;

/** Reads an xlsx workbook: one sheet as a table, or all cells as they stand. */
public final class Workbook {
  private final WorkbookParts parts;
  private final ReadingContext reading;

  private Workbook(WorkbookParts parts, ReadingContext reading) {
    this.parts = parts;
    this.reading = reading;
  }

  @FunctionalInterface
  private interface BookReader<T> {
    T read(Workbook book) throws IOException, XMLStreamException;
  }

  public static Grid read(ReadingContext reading) throws IOException {
    return open(reading, book -> book.read(book.choose()));
  }

  public static WorkbookCells cells(ReadingContext reading) throws IOException {
    return open(reading, Workbook::cells);
  }

  private static <T> T open(ReadingContext reading, BookReader<T> reader) throws IOException {
    Archives.check(reading);
    try (ZipFile zip = Archives.open(reading)) {
      return reader.read(new Workbook(new WorkbookParts(zip), reading));
    } catch (IOException
        | XMLStreamException
        | IllegalArgumentException
        | IndexOutOfBoundsException e) {
      // These are also what a malformed number, link or index gives.
      throw Archives.damaged(reading);
    }
  }

  private WorkbookCells cells() throws IOException, XMLStreamException {
    List<SheetCells> sheets = new ArrayList<>();
    for (Tab sheet : parts.tabs()) {
      MergedCells merged = MergedCells.of(parts.bytes(sheet.part()));
      SortedMap<Integer, List<String>> texts = new TreeMap<>();
      WorksheetRows rows = new WorksheetRows(parts, sheet.part(), 0);
      while (rows.next()) {
        List<RawCell> cells = merged.fill(rows.number(), rows.cells());
        if (!cells.isEmpty()) {
          texts.put(rows.number(), cells.stream().map(RawCell::text).toList());
        }
      }
      rows.checkCalculated(reading);
      sheets.add(new SheetCells(sheet.name(), texts));
    }
    return new WorkbookCells(sheets, parts.property("extended-properties", "Application"), saved());
  }

  private Optional<Instant> saved() throws IOException, XMLStreamException {
    try {
      return Optional.of(Instant.parse(parts.property("core-properties", "modified")));
    } catch (DateTimeParseException notStated) {
      return Optional.empty();
    }
  }

  private Grid read(Tab sheet) throws IOException, XMLStreamException {
    MergedCells merged = MergedCells.of(parts.bytes(sheet.part()));
    SheetLayout layout = SheetLayout.of(sample(sheet, merged.restarted()), reading);
    SheetBody body = new SheetBody(layout, true, reading);
    WorksheetRows rows = new WorksheetRows(parts, sheet.part(), layout.firstLine());
    for (int previous = 0; rows.next(); previous = rows.number()) {
      for (int empty = previous + 1; empty < rows.number(); empty++) {
        body.endRow(empty);
      }
      merged.fill(rows.number(), rows.cells()).forEach(body::cell);
      body.endRow(rows.number());
    }
    rows.checkCalculated(reading);
    return body.build();
  }

  private Tab choose() throws IOException, XMLStreamException {
    List<Tab> sheets = parts.tabs();
    List<String> names = sheets.stream().map(Tab::name).toList();
    if (reading.options().sheet().isPresent()) {
      return sheets.get(reading.choose(names, "sheet"));
    }
    List<Tab> tables = new ArrayList<>();
    List<Tab> expected = new ArrayList<>();
    for (Tab sheet : sheets) {
      List<SheetRow> rows = sheet.isVisible() ? sample(sheet, MergedCells.none()) : List.of();
      if (rows.stream().filter(row -> row.filled() > 1).count() > 1) {
        tables.add(sheet);
        if (rows.stream().anyMatch(row -> row.filled() > 2 && row.mentions(reading) > 0)) {
          expected.add(sheet);
        }
      }
    }
    List<Tab> candidates = expected.isEmpty() ? tables : expected;
    Tab chosen =
        candidates.isEmpty()
            ? sheets.get(0)
            : candidates.get(reading.choose(candidates.stream().map(Tab::name).toList(), "sheet"));
    if (tables.size() > 1) {
      reading.note(
          "sheet",
          0,
          "The sheet "
              + CellWords.quote(chosen.name())
              + " is read. For another, name it, as in "
              + reading.option(
                  ReadingOption.SHEET, tables.get(tables.get(0) == chosen ? 1 : 0).name())
              + ".");
    }
    return chosen;
  }

  private List<SheetRow> sample(Tab sheet, MergedCells merged)
      throws IOException, XMLStreamException {
    List<SheetRow> sample = new ArrayList<>();
    WorksheetRows rows = new WorksheetRows(parts, sheet.part(), 0);
    while (sample.size() < SheetRow.SAMPLED && rows.next()) {
      SheetRow row =
          new SheetRow(
              rows.number(),
              merged.fill(rows.number(), rows.cells()).stream().map(RawCell::text).toList());
      if (row.line() > reading.options().skip().orElse(0) && row.filled() > 0) {
        sample.add(row);
      }
    }
    int width = sample.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
    return sample.stream()
        .map(
            row -> new SheetRow(row.line(), IntStream.range(0, width).mapToObj(row::cell).toList()))
        .toList();
  }
}
