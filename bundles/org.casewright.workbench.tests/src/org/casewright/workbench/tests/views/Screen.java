package org.casewright.workbench.tests.views;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.FileEdits;
import org.casewright.workbench.tests.Sandbox;
import org.casewright.workbench.tests.Ui;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Reads what a view shows. */
final class Screen {
  private Screen() {}

  /** Picks a file, and opens a view on it. */
  static Composite open(Path file, String view) {
    Sandbox.pick(file);
    Composite control = Ui.controlOf(Ui.showView(view));
    Ui.settle();
    return control;
  }

  /** Waits for a table that has this column and some rows. */
  static DataTable table(Control root, String column) {
    Ui.settle();
    return Ui.find(
        root,
        DataTable.class,
        table -> table.rows().columns().contains(column) && table.arranged().length > 0);
  }

  static List<String> column(DataTable table, String title) {
    int column = table.rows().columns().indexOf(title);
    return Arrays.stream(table.arranged()).mapToObj(row -> table.rows().text(row, column)).toList();
  }

  /** Selects the rows that have these texts in their first column. */
  static void select(DataTable table, String... names) {
    List<String> listed = column(table, table.rows().columns().get(0));
    assertTrue(listed.containsAll(List.of(names)), listed.toString());
    Ui.select(table.table(), Arrays.stream(names).mapToInt(listed::indexOf).toArray());
    Ui.settle();
  }

  /** Waits for a text that mentions this, and gives all of it. */
  static String text(Control root, String part) {
    return Ui.find(root, StyledText.class, text -> text.getText().contains(part)).getText();
  }

  /** Waits for a label that mentions this. */
  static void message(Control root, String part) {
    Ui.find(root, Label.class, label -> label.getText().contains(part));
  }

  /** Types into the fields of a form: a label, its text, and so on. */
  static void fill(Control root, String... entries) {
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
  static String written(Path file, String part) {
    Ui.await(part + " in " + file, () -> FileEdits.read(file).contains(part));
    Ui.settle();
    return FileEdits.read(file);
  }
}
