package org.casewright.tables.sheets;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.tables.grid.Archives;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ReadingOption;
import org.casewright.tables.text.CellWords;
import org.casewright.tables.text.NumberSpelling;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** Reads one sheet of an xlsx workbook. A formula counts as the value that it last had. */
public final class Workbook {
  private static final int DIGITS_OF_A_SPREADSHEET = 15;
  private static final int MOST_ROWS = 1 << 20;
  private static final Set<Integer> BUILT_IN_DATES = Set.of(14, 15, 16, 17, 22);
  private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^\\]]*\\]|\\\\.");

  private Workbook() {}

  public static Grid read(ReadingContext reading) throws IOException {
    Archives.check(reading);
    try (ReadableWorkbook book =
        new ReadableWorkbook(
            reading.file().toFile(), new org.dhatim.fastexcel.reader.ReadingOptions(true, true))) {
      return read(choose(book.getSheets().toList(), reading), reading);
    } catch (InputException | CancellationException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      // The library reports a malformed part with whatever exception it runs into.
      throw Archives.damaged(reading);
    }
  }

  private static Grid read(Sheet sheet, ReadingContext reading) throws IOException {
    MergedCells merged = MergedCells.of(sheet.getId(), reading);
    SheetLayout layout = SheetLayout.of(sample(sheet, merged.restarted(), reading), reading);
    SheetBody body = new SheetBody(layout, true, reading);
    Optional<Cell> formula = Optional.empty();
    try (Stream<Row> rows = sheet.openStream()) {
      int previous = 0;
      for (Iterator<Row> each = rows.iterator(); each.hasNext(); ) {
        Row row = each.next();
        for (int empty = previous + 1; empty < Math.min(row.getRowNum(), MOST_ROWS); empty++) {
          body.endRow(empty);
        }
        for (Cell cell : row) {
          if (cell != null && cell.getFormula() != null && row.getRowNum() >= layout.firstLine()) {
            formula = formula.isEmpty() || cell.getValue() != null ? Optional.of(cell) : formula;
          }
        }
        for (String text : merged.fill(row.getRowNum(), texts(row))) {
          body.cell(text.toCharArray(), 0, text.length());
        }
        previous = row.getRowNum();
        body.endRow(previous);
      }
    }
    formula.ifPresent(cell -> checkCalculated(cell, reading));
    return body.build();
  }

  private static Sheet choose(List<Sheet> sheets, ReadingContext reading) throws IOException {
    List<String> names = sheets.stream().map(Sheet::getName).toList();
    if (reading.options().sheet().isPresent()) {
      return sheets.get(reading.choose(names, "sheet"));
    }
    List<Sheet> tables = new ArrayList<>();
    List<Sheet> expected = new ArrayList<>();
    for (Sheet sheet : sheets) {
      List<SheetRow> rows =
          sheet.getVisibility() == SheetVisibility.VISIBLE
              ? sample(sheet, MergedCells.none(), reading)
              : List.of();
      if (rows.stream().filter(row -> row.filled() > 1).count() > 1) {
        tables.add(sheet);
        if (rows.stream().anyMatch(row -> row.filled() > 2 && row.mentions(reading) > 0)) {
          expected.add(sheet);
        }
      }
    }
    List<Sheet> candidates = expected.isEmpty() ? tables : expected;
    Sheet chosen =
        candidates.isEmpty()
            ? sheets.get(0)
            : candidates.get(
                reading.choose(candidates.stream().map(Sheet::getName).toList(), "sheet"));
    if (tables.size() > 1) {
      reading.note(
          "sheet",
          0,
          "The sheet "
              + CellWords.quote(chosen.getName())
              + " is read. For another, use "
              + reading.option(ReadingOption.SHEET, "NAME")
              + ".");
    }
    return chosen;
  }

  private static List<SheetRow> sample(Sheet sheet, MergedCells merged, ReadingContext reading)
      throws IOException {
    try (Stream<Row> rows = sheet.openStream()) {
      List<SheetRow> sample =
          rows.filter(row -> row.getRowNum() > reading.options().skip().orElse(0))
              .map(row -> new SheetRow(row.getRowNum(), merged.fill(row.getRowNum(), texts(row))))
              .filter(row -> row.filled() > 0)
              .limit(SheetRow.SAMPLED)
              .toList();
      int width = sample.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
      return sample.stream()
          .map(
              row ->
                  new SheetRow(row.line(), IntStream.range(0, width).mapToObj(row::cell).toList()))
          .toList();
    }
  }

  /**
   * Programs that write workbooks leave it to a spreadsheet to calculate their formulas.
   *
   * @param formula one with a value, if the sheet has any: beside it, those without one give an
   *     empty text
   */
  private static void checkCalculated(Cell formula, ReadingContext reading) {
    if (formula.getValue() == null && formula.getType() != CellType.ERROR) {
      throw reading.error(
          "uncalculated-formula",
          formula.getAddress().getRow() + 1,
          "The formula in " + formula.getAddress() + " has no value, nor has any other.",
          "Open the workbook in a spreadsheet program and save it again, or remove them.");
    }
  }

  private static List<String> texts(Row row) {
    List<String> texts = new ArrayList<>();
    for (int column = 0; column < row.getCellCount(); column++) {
      texts.add(row.getOptionalCell(column).map(Workbook::text).orElse(""));
    }
    return texts;
  }

  private static String text(Cell cell) {
    if (cell.getType() == CellType.ERROR) {
      return "#N/A";
    }
    if (!(cell.getValue() instanceof BigDecimal number)) {
      return CellWords.clean(cell.getText());
    }
    if (isDate(cell)) {
      return cell.asDate().toLocalDate().toString();
    }
    return NumberSpelling.unambiguous(
        Numbers.exact(Numbers.round(number.doubleValue(), DIGITS_OF_A_SPREADSHEET)));
  }

  private static boolean isDate(Cell cell) {
    String format =
        CellWords.lower(
            LITERALS
                .matcher(Objects.requireNonNullElse(cell.getDataFormatString(), ""))
                .replaceAll(""));
    return BUILT_IN_DATES.contains(Objects.requireNonNullElse(cell.getDataFormatId(), 0))
        || format.contains("y")
        || format.contains("d") && format.contains("m");
  }
}
