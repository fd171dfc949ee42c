package org.casewright.workbench.pages.cases;

import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.casewright.workbench.pages.parts.NatTables;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.nebula.widgets.nattable.data.IDataProvider;
import org.eclipse.nebula.widgets.nattable.edit.config.DefaultEditConfiguration;
import org.eclipse.nebula.widgets.nattable.grid.layer.ColumnHeaderLayer;
import org.eclipse.nebula.widgets.nattable.grid.layer.CornerLayer;
import org.eclipse.nebula.widgets.nattable.grid.layer.GridLayer;
import org.eclipse.nebula.widgets.nattable.grid.layer.RowHeaderLayer;
import org.eclipse.nebula.widgets.nattable.layer.DataLayer;
import org.eclipse.nebula.widgets.nattable.layer.ILayer;
import org.eclipse.nebula.widgets.nattable.resize.config.DefaultColumnResizeBindings;
import org.eclipse.nebula.widgets.nattable.selection.SelectionLayer;
import org.eclipse.nebula.widgets.nattable.util.GUIHelper;
import org.eclipse.nebula.widgets.nattable.viewport.ViewportLayer;
import org.eclipse.swt.graphics.FontMetrics;

/** NatTable's layers for a grid of cases, whose names and headings stay in sight. */
@NonNullByDefault({})
final class GridLayers {
  private static final int SAMPLED_ROWS = 30;
  private static final int FEWEST_LETTERS = 6;
  private static final int MOST_LETTERS = 40;

  final SelectionLayer selection;
  final ViewportLayer viewport;
  final GridLayer grid;
  private final GridCells cells;
  private final DataLayer values;
  private final DataLayer headings;
  private final DataLayer names;

  /** Cells by column and position. */
  private record CellProvider(
      IntSupplier columns,
      IntSupplier rows,
      BiFunction<Integer, Integer, String> text,
      Consumer<String> typed)
      implements IDataProvider {
    @Override
    public Object getDataValue(int column, int position) {
      return text.apply(column, position);
    }

    @Override
    public void setDataValue(int column, int position, Object value) {
      typed.accept(Objects.toString(value, ""));
    }

    @Override
    public int getColumnCount() {
      return columns.getAsInt();
    }

    @Override
    public int getRowCount() {
      return rows.getAsInt();
    }
  }

  GridLayers(GridCells cells, Consumer<String> typed) {
    NatTables.prepare();
    this.cells = cells;
    IntSupplier columns = () -> cells.content().rows().attributes().size();
    IntSupplier rows = () -> cells.content().order().length + 1;
    values =
        new DataLayer(
            new CellProvider(
                columns, rows, (column, position) -> cells.text(position, column), typed));
    headings =
        new DataLayer(
            new CellProvider(
                columns, () -> 1, (column, position) -> cells.attribute(column).name(), typed));
    names =
        new DataLayer(
            new CellProvider(
                () -> 1, rows, (column, position) -> cells.content().idAt(position), typed));
    selection = new SelectionLayer(values);
    // It would go through every row at each refresh, after which the grid selects anew anyway.
    selection.unregisterEventHandler(selection.getSelectionModel());
    viewport = new ViewportLayer(selection);
    ILayer top = new ColumnHeaderLayer(headings, viewport, selection, false);
    ILayer left = new RowHeaderLayer(names, viewport, selection, false);
    DataLayer corner =
        new DataLayer(new CellProvider(() -> 1, () -> 1, (column, position) -> "Case", typed));
    grid = new GridLayer(viewport, top, left, new CornerLayer(corner, left, top), false);
    grid.addConfiguration(new DefaultEditConfiguration());
    grid.addConfiguration(new DefaultColumnResizeBindings());
    values.setRowsResizableByDefault(false);
  }

  /** Sizes the columns by their first cells. */
  void fit(FontMetrics font) {
    int height = GUIHelper.convertVerticalDpiToPixel(font.getHeight() + GridPainter.PADDING);
    values.setDefaultRowHeight(height);
    headings.setDefaultRowHeight(height + 2);
    SheetRows rows = cells.content().rows();
    for (int column = 0; column < rows.columns().size(); column++) {
      int at = column;
      // The last case has the longest of numbered names, and a heading leaves room for its arrow.
      int letters =
          IntStream.concat(
                  IntStream.range(0, Math.min(rows.size(), SAMPLED_ROWS)),
                  IntStream.range(Math.max(0, rows.size() - 1), rows.size()))
              .map(row -> rows.text(row, at).length())
              .reduce(
                  column == 0 ? "+ new case".length() : rows.columns().get(column).length() + 1,
                  Math::max);
      double width =
          (Math.max(FEWEST_LETTERS, Math.min(MOST_LETTERS, letters)) + 2)
              * font.getAverageCharacterWidth();
      (column == 0 ? names : values)
          .setDefaultColumnWidthByPosition(
              Math.max(0, column - 1),
              GUIHelper.convertHorizontalDpiToPixel((int) width + 2 * GridPainter.PADDING));
    }
  }
}
