package org.casewright.workbench.tests.pages;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.FileEdits;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.DomainEditor;
import org.casewright.workbench.tests.Ui;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;

/** Reads what a page shows. */
public final class Screen {
  private Screen() {}

  /** Opens a file in its editor, and gives the page with this title. */
  public static Composite open(Path file, String title) {
    return page(DomainEditor.open(file).orElseThrow(), title);
  }

  /** Turns to a page, and waits for its work. */
  public static Composite page(DomainEditor editor, String title) {
    Ui.settle();
    editor.turnTo(title);
    Ui.settle();
    return (Composite) editor.getActivePageInstance().getPartControl();
  }

  /** The editor in front. */
  public static DomainEditor editor() {
    return (DomainEditor) Widgets.page().getActiveEditor();
  }

  /** Waits for a table that has this column and some rows. */
  public static DataTable table(Control root, String column) {
    Ui.settle();
    return Ui.find(
        root,
        DataTable.class,
        table -> table.rows().columns().contains(column) && table.arranged().length > 0);
  }

  public static List<String> column(DataTable table, String title) {
    int column = table.rows().columns().indexOf(title);
    return Arrays.stream(table.arranged()).mapToObj(row -> table.rows().text(row, column)).toList();
  }

  /** Selects the rows that have these texts in their first column. */
  public static void select(DataTable table, String... names) {
    List<String> listed = column(table, table.rows().columns().get(0));
    assertTrue(listed.containsAll(List.of(names)), listed.toString());
    Ui.select(table.table(), Arrays.stream(names).mapToInt(listed::indexOf).toArray());
    Ui.settle();
  }

  /** Types into the field after a label, and presses Enter. */
  public static void enter(Control root, String label, String typed) {
    Text field = Ui.after(root, label, Text.class);
    field.setText(typed);
    field.notifyListeners(SWT.DefaultSelection, new Event());
    Ui.settle();
  }

  /** Ticks or unticks a row of the table whose first column has this title. */
  public static void tick(Control root, String column, String row) {
    Table table =
        Ui.find(
            root,
            Table.class,
            one -> one.getColumnCount() > 0 && one.getColumn(0).getText().equals(column));
    Event click = new Event();
    TableItem item =
        Arrays.stream(table.getItems())
            .filter(one -> one.getText().equals(row))
            .findFirst()
            .orElseThrow();
    item.setChecked(!item.getChecked());
    click.item = item;
    click.detail = SWT.CHECK;
    table.notifyListeners(SWT.Selection, click);
    Ui.settle();
  }

  /** Waits for a text that mentions this, and gives all of it. */
  public static String text(Control root, String part) {
    return Ui.find(root, StyledText.class, text -> text.getText().contains(part)).getText();
  }

  /** Waits for a label that mentions this. */
  public static void message(Control root, String part) {
    Ui.find(root, Label.class, label -> label.getText().contains(part));
  }

  /** Types into the fields of a form: a label, its text, and so on. */
  public static void fill(Control root, String... entries) {
    for (int index = 0; index < entries.length; index += 2) {
      Control input = Ui.after(root, entries[index], Control.class);
      if (input instanceof Combo combo) {
        combo.setText(entries[index + 1]);
      } else {
        ((Text) input).setText(entries[index + 1]);
      }
    }
  }

  /** The file's text, once it mentions this. */
  public static String written(Path file, String part) {
    Ui.await(part + " in " + file, () -> FileEdits.read(file).contains(part));
    Ui.settle();
    return FileEdits.read(file);
  }
}
