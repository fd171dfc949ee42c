package org.casewright.workbench.tests.pages;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.FileEdits;
import org.casewright.workbench.kit.PlotCanvas;
import org.casewright.workbench.tests.Sandbox;
import org.casewright.workbench.tests.Ui;
import org.eclipse.nebula.widgets.nattable.NatTable;
import org.eclipse.nebula.widgets.nattable.edit.command.UpdateDataCommand;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Sandbox.class)
class AttributesPageTest {
  private static final String CASES = "// Ours.\ncases from \"flats.csv\" solution rent\n";
  private static final List<String> HEATINGS =
      List.of("gas", "oil", "wood pellets", "gas", "heatpump");

  private Path file = Path.of("");

  private Composite open(String text) {
    Sandbox.file(
        "flats.csv",
        IntStream.range(0, 60)
            .mapToObj(
                row ->
                    "f%d,%d,%s,%d,%d\n"
                        .formatted(
                            row,
                            20 + row * 37 % 81,
                            HEATINGS.get(row % 5),
                            row % 7,
                            200 + row * 37 % 81 * 9 + row % 5 * 40))
            .collect(Collectors.joining("", "id,area,heating,floor,rent\n", "")));
    file = Sandbox.file("flats.cw", text);
    return Screen.open(file, "Attributes");
  }

  @Test
  void rolesTypesAndOptionsGoIntoTheText() {
    Composite page = open(CASES);
    DataTable columns = Screen.table(page, "Role");
    assertEquals(
        List.of("identifier", "problem", "problem", "problem", "solution"),
        Screen.column(columns, "Role"));
    Screen.select(columns, "area");
    Screen.enter(page, "Weight", "heavy");
    Screen.message(page, "A weight is a number");
    Screen.enter(page, "Weight", "3");
    Screen.message(page, "lowers the error");
    Screen.enter(page, "Normal", "40..80");
    Screen.select(columns, "floor");
    choose(page, "Role", "ignored");
    Screen.select(columns, "rent");
    Screen.enter(page, "Bounds", ">= 0");
    choose(page, "Role", "problem");
    assertEquals("solution", Ui.after(page, "Role", Combo.class).getText());
    Ui.tab(page, "Values");
    Ui.settle();
    Ui.after(page, "Cut points", Text.class).setText("500, 800");
    Ui.click(page, "Apply");
    assertEquals(
        CASES.strip()
            + " ignore floor\n\nattribute area weight 3 normal [40, 80]\nattribute rent bounds >= 0 cut at 500, 800\n",
        Screen.written(file, "cut at"));
    Ui.screenshot("attributes-values");
  }

  @Test
  void quickClicksOnTheHistogramAllCount() {
    Composite page = open(CASES + "attribute area cut at 25\n");
    Screen.select(Screen.table(page, "Role"), "area");
    Ui.tab(page, "Values");
    PlotCanvas canvas = Ui.find(page, PlotCanvas.class, one -> one.plot().isPresent());
    Ui.settle();
    for (int quarter : new int[] {2, 3}) {
      mouse(canvas, SWT.MouseDown, canvas.getSize().x * quarter / 4, canvas.getSize().y / 2);
    }
    Ui.settle();
    assertTrue(FileEdits.read(file).matches("(?s).*cut at 25, \\d+, \\d+\n"), FileEdits.read(file));
  }

  @Test
  void aCurveIsTypedDraggedAndUndone() {
    Composite page = open(CASES + "attribute floor similarity smooth 2 width 1\n");
    Screen.select(Screen.table(page, "Role"), "area");
    Screen.enter(page, "Point at", "30");
    Screen.written(file, "attribute area similarity linear 30\n");
    Ui.click(page, "Two-sided");
    Screen.enter(page, "Point at", "50");
    String sided = Screen.written(file, "similarity below linear 30 above linear 50\n");
    Canvas canvas =
        Ui.find(page, Canvas.class, one -> one.getClass().getSimpleName().equals("CurveCanvas"));

    Point size = canvas.getSize();
    mouse(canvas, SWT.MouseDoubleClick, size.x * 6 / 10, size.y / 2);
    String added = Screen.written(file, "similarity curve {-30: 0, 0: 1, ");
    String error = errorOf(page);
    mouse(canvas, SWT.MouseDown, size.x * 6 / 10, size.y / 2);
    mouse(canvas, SWT.MouseMove, size.x * 7 / 10, 30);
    Ui.settle();
    assertFalse(error.equals(errorOf(page)), error);
    assertEquals(added, FileEdits.read(file));
    Ui.screenshot("attributes-curve");
    mouse(canvas, SWT.MouseUp, size.x * 7 / 10, 30);
    Ui.settle();
    assertFalse(added.equals(FileEdits.read(file)));
    Ui.press(canvas, SWT.DEL);
    Ui.settle();
    assertEquals(sided, FileEdits.read(file));
    Screen.enter(page, "Repeats after", "100");
    Screen.written(file, "cyclic 100 with below linear 30 above linear 50");
    Ui.menu("Edit", "Undo");
    Ui.settle();
    assertEquals(sided, FileEdits.read(file));
    assertEquals("", Ui.after(page, "Repeats after", Text.class).getText());
    Screen.select(Screen.table(page, "Role"), "floor");
    Screen.message(page, "smooth 2 width 1");
    Ui.screenshot("attributes-written");
  }

  @Test
  void symbolsGetAMatrixATreeOrAnOrder() {
    Composite page = open(CASES);
    Screen.select(Screen.table(page, "Role"), "heating");
    NatTable grid = Ui.find(page, NatTable.class);
    // The grid's own painter hides whatever goes wrong.
    GC gc = new GC(grid);
    grid.getLayer()
        .getLayerPainter()
        .paintLayer(grid, gc, 0, 0, grid.getClientArea(), grid.getConfigRegistry());
    gc.dispose();
    grid.doCommand(new UpdateDataCommand(grid, 2, 1, "0.8"));
    Ui.click(page, "Directed");
    grid.doCommand(new UpdateDataCommand(grid, 3, 2, "0.4"));
    Screen.written(file, "similarity {gas and oil: 0.8, oil for \"wood pellets\": 0.4}");
    Ui.screenshot("attributes-matrix");
    choose(page, "Compare by", "a tree");
    Ui.select(Screen.table(page, "Group or value").table(), 1, 2);
    Ui.click(page, "Group");
    Ui.settle();
    Screen.enter(page, "Similarity", "0.7");
    Screen.enter(page, "Name", "fossil");
    Screen.written(file, "tree {\"wood pellets\", heatpump, fossil {gas, oil}: 0.7}: 0");
    Ui.screenshot("attributes-tree");
    choose(page, "Compare by", "an order");
    Ui.click(page, "Down");
    Screen.written(file, "attribute heating: oil < gas < \"wood pellets\" < heatpump\n");
    Ui.screenshot("attributes-order");
  }

  @Test
  void anUnmatchedValueIsMappedToASuggestion() {
    Sandbox.file("fuels.yaml", "Fuel:\n  Gas:\n  Oil:\n  Pellets:\n  Coal:\n");
    Composite page = open(CASES + "import \"fuels.yaml\"\n");
    Screen.select(Screen.table(page, "Role"), "heating");
    Ui.tab(page, "Ontology");
    DataTable values = Screen.table(page, "Unmatched value");
    assertEquals(List.of("wood pellets", "heatpump"), Screen.column(values, "Unmatched value"));
    assertEquals("Pellets", Screen.column(Screen.table(page, "Likeness"), "Concept").get(0));
    Ui.screenshot("attributes-ontology");
    Ui.click(page, "Means the Same");
    assertTrue(
        Screen.written(file, "concept").contains("concept \"wood pellets\" means Pellets\n"));
    assertEquals(List.of("heatpump"), Screen.column(values, "Unmatched value"));
  }

  private static String errorOf(Composite page) {
    return Ui.find(page, Label.class, label -> label.getText().startsWith("Error ")).getText();
  }

  private static void choose(Composite page, String label, String item) {
    Ui.choose(Ui.after(page, label, Combo.class), item);
    Ui.settle();
  }

  private static void mouse(Control control, int type, int x, int y) {
    Event event = new Event();
    event.button = 1;
    event.x = x;
    event.y = y;
    control.notifyListeners(type, event);
  }
}
