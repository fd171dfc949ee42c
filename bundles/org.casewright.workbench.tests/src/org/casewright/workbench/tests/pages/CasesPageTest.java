package org.casewright.workbench.tests.pages;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.pages.cases.CaseGrid;
import org.casewright.workbench.pages.cases.CasesPage;
import org.casewright.workbench.tests.Sandbox;
import org.casewright.workbench.tests.Ui;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Sandbox.class)
class CasesPageTest {
  /** One rare spelling in the fourth case, and a copy of the first at the end. */
  private static final String CARS =
      IntStream.range(0, 13)
          .map(row -> row % 12)
          .mapToObj(
              row ->
                  (row == 3 ? "deisel" : row < 8 ? "diesel" : "petrol")
                      + ";"
                      + (row + 1)
                      + ",50 km;"
                      + (100 + row)
                      + "\r\n")
          .collect(Collectors.joining("", "fuel;run;price\r\n", ""));

  private static void type(CaseGrid grid, String id, String attribute, String text) {
    assertTrue(grid.select(id, Optional.of(attribute)));
    Ui.press(grid, text.charAt(0));
    Text editor = Ui.find(grid, Text.class);
    editor.setText(text);
    Ui.press(editor, SWT.CR);
    Ui.settle();
  }

  @Test
  void editsPastesAndWritesToTheTable() throws IOException {
    Path table = Sandbox.file("cars.csv", CARS);
    Path file = table.resolveSibling("cars.cw");
    Composite page = Screen.open(table, "Cases");
    CaseGrid grid = Ui.find(page, CaseGrid.class);
    type(grid, "case2", "run", "7");
    type(grid, "case2", "run", "8.5");
    assertEquals(1, Screen.written(file, "to run = 8.5").split("correct ").length - 1);
    type(grid, "case2", "run", "far");
    Screen.message(Ui.controlOf(Screen.editor()), "is no value of run");

    Clipboard clipboard = new Clipboard(grid.getDisplay());
    clipboard.setContents(
        new Object[] {"petrol\t20\t120\npetrol\t21\t121\n"},
        new Transfer[] {TextTransfer.getInstance()});
    grid.select("case14", Optional.empty());
    grid.paste();
    Screen.written(file, "case case15");
    type(grid, "case15", "price", "125");
    assertFalse(Screen.written(file, "price = 125").contains("correct case15"));
    grid.select("case2", Optional.of("run"));
    grid.copy();
    Ui.settle();
    assertEquals("8.5", clipboard.getContents(TextTransfer.getInstance()));
    clipboard.dispose();

    Text filter = Ui.find(page, Text.class);
    filter.setText("price > 110; petr");
    Ui.settle();

    assertEquals(List.of("case12", "case14", "case15"), grid.listed());
    Screen.editor().turnTo(CasesPage.class).showCase("case2");
    Ui.await("all cases", () -> grid.listed().size() == 15);

    Ui.click(page, "Write to Table…");
    Shell dialog = Ui.shell("Write to Table");
    Screen.table(dialog, "Becomes");
    Ui.screenshot("cases-write");
    Ui.click(dialog, "Write");
    Screen.message(Ui.controlOf(Screen.editor()), "Wrote 3 changes");
    assertEquals(
        CARS.replace(";2,50", ";8,50") + "petrol;20,00 km;120\r\npetrol;21,00 km;125\r\n",
        Files.readString(table));
    assertFalse(Files.readString(file).contains("{"));
    assertFalse(Screen.editor().isDirty());
  }

  @Test
  void fixesFindingsAndBringsACaseBack() {
    Path table = Sandbox.file("cars.csv", CARS);
    Path file = table.resolveSibling("cars.cw");
    Composite page = Screen.open(table, "Cases");
    CaseGrid grid = Ui.find(page, CaseGrid.class);
    Screen.editor().turnTo(CasesPage.class).showFindings();
    Screen.select(Screen.table(page, "Evidence"), "rare spelling", "duplicate");
    Ui.screenshot("cases-findings");
    // NatTable hides a failure to paint, so its layers are asked directly.
    GC gc = new GC(grid);
    grid.getLayer()
        .getLayerPainter()
        .paintLayer(grid, gc, 0, 0, grid.getClientArea(), grid.getConfigRegistry());
    gc.dispose();
    Ui.click(page, "Fix");
    assertTrue(Screen.written(file, "to fuel = diesel").contains("set-aside case13"));
    assertEquals(13, grid.listed().size());

    grid.select("case6", Optional.empty());
    Ui.click(page, "Set Aside…");
    Shell dialog = Ui.shell("Set Aside");
    Ui.await("the focus in the reason", Ui.after(dialog, "Reason", Text.class)::isFocusControl);
    Screen.fill(dialog, "Reason", "A wreck.");
    Ui.click(dialog, "Set Aside");
    Screen.written(file, "because \"A wreck.\"");
    Ui.screenshot("cases-decided");
    grid.select("case13", Optional.empty());
    Ui.click(page, "Bring Back");
    Screen.select(Screen.table(page, "Evidence"), "duplicate");
    Ui.click(page, "Confirm…");
    dialog = Ui.shell("Confirm");
    Screen.fill(dialog, "Reason", "Twins.");
    Ui.click(dialog, "Confirm");
    assertFalse(Screen.written(file, "confirm case13").contains("set-aside case13"));
  }

  @Test
  void explainsInferredPropertiesAndConsults() {
    Sandbox.file("trips.csv", "vehicle,cost\nCoupe,9\nBike,1\n");
    Path file =
        Sandbox.file(
            "trips.cw",
            "cases from \"trips.csv\" solution cost\nconcept Car\nconcept Coupe is Car\nconcept Bike\n");
    Composite page = Screen.open(file, "Cases");
    Ui.find(page, CaseGrid.class).select("case1", Optional.empty());
    Ui.tab(page, "Properties");
    DataTable properties = Screen.table(page, "Property");
    Ui.select(properties.table(), Screen.column(properties, "Origin").indexOf("inferred"));
    assertTrue(Screen.text(page, "It follows by these axioms").contains("Why case1 has"));
    Ui.screenshot("cases-properties");

    Composite concepts = Screen.page(Screen.editor(), "Concepts");
    Ui.find(concepts, Text.class).setText("coupe");
    Screen.text(concepts, "A kind of Car");
    assertEquals(List.of("case1"), Screen.column(Screen.table(concepts, "Case"), "Case"));
    Ui.screenshot("concepts-cases");

    Ui.click(Screen.page(Screen.editor(), "Cases"), "Consult");
    assertEquals("Consult", Screen.editor().getActivePageInstance().getTitle());
  }
}
