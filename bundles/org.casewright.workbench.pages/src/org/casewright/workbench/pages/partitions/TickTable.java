package org.casewright.workbench.pages.partitions;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;

/**
 * A searchable list of names to tick, with further columns. Rows are made as they come into sight.
 */
final class TickTable {
  private static final int PADDING = 20;
  private static final int TICK_WIDTH = 30;
  private static final int WIDEST = 240;
  private static final int MEASURED_ROWS = 60;

  private final Text search;
  private final Table table;
  private TickRows content = new TickRows(List.of(""), List.of(), Set.of(), (name, column) -> "");
  private List<String> listed = List.of();

  /**
   * @param columns the first is that of the names
   * @param cell is given a name and the number of a further column
   */
  record TickRows(
      List<String> columns,
      List<String> names,
      Set<String> ticked,
      BiFunction<String, Integer, String> cell) {}

  TickTable(Composite parent, String plural, BiConsumer<String, Boolean> ticked) {
    Composite column = Widgets.column(parent);
    search = new Text(Widgets.row(column, 1), SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL);
    GridDataFactory.fillDefaults().grab(true, false).hint(60, SWT.DEFAULT).applyTo(search);
    search.setMessage("Search " + plural);
    search.addListener(SWT.Modify, event -> list());
    table = Widgets.fill(new Table(column, SWT.CHECK | SWT.VIRTUAL | SWT.FULL_SELECTION));
    table.setHeaderVisible(true);
    table.addListener(SWT.SetData, event -> fill((TableItem) event.item, event.index));
    table.addListener(
        SWT.Selection,
        event -> {
          if (event.detail == SWT.CHECK && event.item instanceof TableItem row) {
            ticked.accept(row.getText(), row.getChecked());
          }
        });
  }

  void show(TickRows next) {
    boolean isOther =
        !next.columns().equals(content.columns()) || !next.names().equals(content.names());
    content = next;
    if (isOther) {
      makeColumns();
    }
    list();
  }

  private void list() {
    String wanted = search.getText().strip().toLowerCase(Locale.ROOT);
    List<String> found =
        content.names().stream()
            .filter(name -> name.toLowerCase(Locale.ROOT).contains(wanted))
            .toList();
    if (found.size() < listed.size()) {
      // The rows that go are still asked for.
      Widgets.setRowCount(table, found.size());
    }
    listed = found;
    table.setItemCount(found.size());
    table.clearAll();
  }

  private void fill(TableItem row, int index) {
    String name = listed.get(index);
    row.setChecked(content.ticked().contains(name));
    for (int column = 0; column < content.columns().size(); column++) {
      row.setText(column, text(name, column));
    }
  }

  private String text(String name, int column) {
    return column == 0 ? name : content.cell().apply(name, column);
  }

  private void makeColumns() {
    while (table.getColumnCount() > content.columns().size()) {
      table.getColumn(table.getColumnCount() - 1).dispose();
    }
    GC ruler = new GC(table);
    for (int at = 0; at < content.columns().size(); at++) {
      TableColumn column =
          at < table.getColumnCount() ? table.getColumn(at) : new TableColumn(table, SWT.LEFT);
      String title = content.columns().get(at);
      column.setText(Widgets.literal(title));
      column.setToolTipText(Widgets.literal(title));
      // The header is bold.
      int width = ruler.stringExtent(title).x * 6 / 5;
      for (String name :
          content.names().subList(0, Math.min(MEASURED_ROWS, content.names().size()))) {
        width = Math.max(width, ruler.stringExtent(text(name, at)).x);
      }
      column.setWidth(Math.min(WIDEST, width) + PADDING + (at == 0 ? TICK_WIDTH : 0));
    }
    ruler.dispose();
  }
}
