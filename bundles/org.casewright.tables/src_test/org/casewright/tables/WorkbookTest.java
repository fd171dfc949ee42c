package org.casewright.tables;

import static org.casewright.tables.Samples.assertRefused;
import static org.casewright.tables.Samples.column;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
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
