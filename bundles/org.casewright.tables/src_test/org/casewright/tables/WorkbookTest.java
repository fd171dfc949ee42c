package org.casewright.tables;

import static org.casewright.tables.Samples.assertRefused;
import static org.casewright.tables.Samples.column;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.tables.options.ReadingOptions;
import org.junit.jupiter.api.Test;

class WorkbookTest extends SampleTest {
  static final String LOAVES =
      row(2, text("B2", "Loaves"))
          + row(4, text("B4", "baked") + text("C4", "weight") + text("D4", "fix"))
          + row(
              5,
              "<c r='B5' s='1'><v>45306</v></c><c r='C5'><f>1+0.234</f><v>1.2340000000000002</v></c>"
                  + text("D5", "rest"))
          + row(7, "<c r='C7' t='e'><v>#DIV/0!</v></c>" + text("D7", "knead"));

  static String row(int number, String cells) {
    return "<row r='" + number + "'>" + cells + "</row>";
  }

  static String text(String address, String text) {
    return "<c r='" + address + "' t='inlineStr'><is><t>" + text + "</t></is></c>";
  }

  @Test
  void findsTheTableAndReadsDatesFormulasAndErrors() {
    Table table = Samples.read(files.workbook("", row(1, text("A1", "Read me")), LOAVES));
    assertEquals(
        List.of("baked = 2024-01-15, weight = 1.234 -> fix = rest", " -> fix = knead"),
        Samples.shown(table));
  }

  /**
   * A workbook whose column x has these cells, each given as its attributes, a bar and its value.
   */
  private Path withCells(String... cells) {
    StringBuilder rows = new StringBuilder(row(1, text("A1", "x") + text("B1", "fix")));
    for (int at = 0; at < cells.length; at++) {
      rows.append(
          "<row><c "
              + cells[at].replace("|", "><v>")
              + "</v></c>"
              + text("B" + (at + 2), "rest")
              + "</row>");
    }
    return files.workbook("", rows.toString());
  }

  private String read(String... cells) {
    return column(Samples.read(withCells(cells)), "x");
  }

  @Test
  void aNumberMeansWhatItsFormatShows() {
    assertEquals("NUMBER 7|12.5", read("s='2'|0.07", "s='2'|0.125"));
    assertEquals(
        "NUMBER 06:15|21:10", read("s='3'|0.26041666666666669", "s='3'|0.88194444444444453"));
    assertEquals("NUMBER 36:00|00:45", read("s='4'|1.5", "s='4'|3.125E-2"));
    assertEquals("NUMBER 2024-01-15T18:00|2024-01-16T00:00", read("s='1'|45306.75", "s='1'|45307"));
    assertEquals("SYMBOL 02134|10115", read("s='5'|2134", "s='5'|10115"));
    assertEquals("NUMBER 3|0.00001234", read("s='6'|3", "s='6'|1.234E-5"));
    assertRefused("unfit-cell", 3, "percentages", () -> read("s='2'|0.07", "|12"));
  }

  @Test
  void strictCellsGiveTheirDatesAsText() {
    assertEquals(
        "DATE 2031-03-04|2031-07-19", read("t='d'|2031-03-04", "t='d'|2031-07-19T00:00:00"));
    assertEquals("NUMBER 06:15|21:10", read("t='d'|06:15:00", "t='d'|T21:10:00Z"));
  }

  @Test
  void aPercentageInAQueryMeansTheSameAsInTheCases() {
    Map.of("5%,a\n55%,b\n", 50.0, "0.05,a\n0.55,b\n", 0.5)
        .forEach(
            (rows, meant) -> {
              TableSource cases = TableSource.of(files.write("cases.csv", "x,fix\n" + rows));
              Table queries =
                  Tables.readQueries(
                      withCells("s='2'|0.5"),
                      ReadingOptions.NONE,
                      Tables.read(cases, Progress.NONE).cases(),
                      List.of(cases),
                      Progress.NONE);
              assertEquals(
                  Optional.of(Range.point(meant)), queries.cases().column("x").value(0), rows);
            });
  }

  @Test
  void formulasThatWereAllLeftAtZeroAreRefused() {
    assertRefused(
        "uncalculated-formula",
        5,
        "C5",
        () -> Samples.read(files.workbook("", LOAVES.replace("1.2340000000000002", "0"))));
    String calculated = LOAVES.replace("t='e'><v>#DIV/0!</v>", "><f>A1</f><v>0</v>");
    assertEquals("NUMBER 1.234|0", column(Samples.read(files.workbook("", calculated)), "weight"));
  }

  @Test
  void aTextIsItsRunsWithoutPhoneticGuides() {
    String runs =
        LOAVES.replace(
            "<t>knead</t>",
            "<r><t>kne</t></r><r><rPr><b/></rPr><t>_x0061_d</t></r><rPh><t>need</t></rPh>");
    assertEquals("SYMBOL rest|knead", column(Samples.read(files.workbook("", runs)), "fix"));
  }

  @Test
  void severalTablesNeedAChoice() {
    Path book = files.workbook("", LOAVES, LOAVES.replace("knead", "fold"));
    assertRefused("ambiguous-sheet", 0, "--sheet", () -> Samples.read(book));
    assertEquals("SYMBOL rest|fold", Samples.column(Samples.read(book, "sheet", "sheet2"), "fix"));
  }

  @Test
  void whatIsNoWorkbookIsRefused() {
    assertRefused(
        "damaged-file", 0, "save it again", () -> Samples.read(files.write("a.xlsx", "a,b\n")));
    assertRefused("unknown-format", 0, ".xlsx", () -> Samples.read(files.write("a.xls", "a,b\n")));
  }

  @Test
  void aFormulaThatWasNeverCalculatedIsRefused() {
    for (String value : List.of("", "<v></v>", "<v/>")) {
      Path book = files.workbook("", LOAVES.replace("<v>1.2340000000000002</v>", value));
      assertRefused("uncalculated-formula", 5, "C5", () -> Samples.read(book));
    }
    Path blank =
        files.workbook("", LOAVES.replace("t='e'><v>#DIV/0!</v>", "t='str'><f>A1</f><v></v>"));
    assertEquals("NUMBER 1.234", column(Samples.read(blank), "weight"));
  }

  @Test
  void aCellThatIsMergedDownFillsItsRows() {
    String rows =
        LOAVES.replace(text("D7", "knead"), "")
            + row(8, "<c r='C8'><v>2</v></c>")
            + "</sheetData><mergeCells><mergeCell ref='B2:D2'/><mergeCell ref='D5:D7'/></mergeCells><sheetData>";
    assertEquals("SYMBOL rest|rest|?", column(Samples.read(files.workbook("", rows)), "fix"));
  }
}
