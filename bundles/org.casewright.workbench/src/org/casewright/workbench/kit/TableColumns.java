package org.casewright.workbench.kit;

import java.util.Comparator;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/** Gives a table its columns, as wide as their texts in proportion. Only long texts are cut. */
final class TableColumns {
  private static final int SAMPLED_ROWS = 30;
  private static final int WIDEST_MINIMUM = 26;
  private static final int WIDEST_WEIGHT = 80;
  private static final int PADDING = 22;
  private static final int CELL_MARGINS = 10;
  private static final int ICON_WIDTH = 20;

  private TableColumns() {}

  /** Shows the whole text of a cell that is too narrow for it, under the pointer. */
  static void tipCutCells(Table table) {
    table.addListener(
        SWT.MouseMove,
        event -> {
          TableItem item = table.getItem(new Point(event.x, event.y));
          String tip = "";
          GC measure = new GC(table);
          for (int column = 0; item != null && column < table.getColumnCount(); column++) {
            Rectangle cell = item.getBounds(column);
            if (cell.contains(event.x, event.y)
                && measure.textExtent(item.getText(column)).x
                        + CELL_MARGINS
                        + (item.getImage(column) == null ? 0 : ICON_WIDTH)
                    > Math.min(cell.width, table.getSize().x - cell.x)) {
              tip = Widgets.literal(item.getText(column));
            }
          }
          measure.dispose();
          if (!tip.equals(table.getToolTipText())) {
            table.setToolTipText(tip);
          }
        });
  }

  static void create(Table table, Rows rows, IntConsumer clicked) {
    for (TableColumn old : table.getColumns()) {
      old.dispose();
    }
    TableColumnLayout layout = new TableColumnLayout();
    GC measure = new GC(table);
    int sample = Math.min(rows.size(), SAMPLED_ROWS);
    for (int index = 0; index < rows.columns().size(); index++) {
      int at = index;
      String title = rows.columns().get(at);
      boolean numeric =
          IntStream.range(0, sample).anyMatch(row -> rows.cell(row, at) instanceof Number);
      String longest =
          IntStream.range(0, sample)
              .mapToObj(row -> rows.text(row, at))
              .max(Comparator.comparingInt(String::length))
              .orElse("");
      TableColumn column = new TableColumn(table, numeric ? SWT.RIGHT : SWT.LEFT);
      column.setText(Widgets.literal(title));
      column.addListener(SWT.Selection, event -> clicked.accept(at));
      int margins = PADDING + (at == 0 ? ICON_WIDTH : 0);
      int heading = measure.textExtent(title + "  ").x;
      IntUnaryOperator widthOf =
          letters ->
              margins
                  + Math.max(
                      heading,
                      measure.textExtent(longest.substring(0, Math.min(longest.length(), letters)))
                          .x);
      layout.setColumnData(
          column,
          new ColumnWeightData(
              widthOf.applyAsInt(WIDEST_WEIGHT), widthOf.applyAsInt(WIDEST_MINIMUM)));
    }
    measure.dispose();
    table.getParent().setLayout(layout);
    table.getParent().layout();
  }
}
