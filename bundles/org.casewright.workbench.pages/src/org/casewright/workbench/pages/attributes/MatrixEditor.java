package org.casewright.workbench.pages.attributes;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import org.casewright.domain.attributes.SimilarityMatrix;
import org.casewright.runtime.Numbers;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.parts.TypedCell;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.nebula.widgets.nattable.NatTable;
import org.eclipse.nebula.widgets.nattable.config.CellConfigAttributes;
import org.eclipse.nebula.widgets.nattable.config.DefaultNatTableStyleConfiguration;
import org.eclipse.nebula.widgets.nattable.config.IConfigRegistry;
import org.eclipse.nebula.widgets.nattable.config.IEditableRule;
import org.eclipse.nebula.widgets.nattable.data.IDataProvider;
import org.eclipse.nebula.widgets.nattable.edit.EditConfigAttributes;
import org.eclipse.nebula.widgets.nattable.grid.GridRegion;
import org.eclipse.nebula.widgets.nattable.grid.layer.ColumnHeaderLayer;
import org.eclipse.nebula.widgets.nattable.grid.layer.CornerLayer;
import org.eclipse.nebula.widgets.nattable.grid.layer.GridLayer;
import org.eclipse.nebula.widgets.nattable.grid.layer.RowHeaderLayer;
import org.eclipse.nebula.widgets.nattable.layer.DataLayer;
import org.eclipse.nebula.widgets.nattable.layer.cell.ILayerCell;
import org.eclipse.nebula.widgets.nattable.painter.cell.AbstractCellPainter;
import org.eclipse.nebula.widgets.nattable.selection.SelectionLayer;
import org.eclipse.nebula.widgets.nattable.style.DisplayMode;
import org.eclipse.nebula.widgets.nattable.ui.matcher.KeyEventMatcher;
import org.eclipse.nebula.widgets.nattable.viewport.ViewportLayer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The scores of all pairs of symbols, shaded by their size, with the stated ones in bold. */
@NonNullByDefault({})
final class MatrixEditor {
  static final String HELP = "Type a score into a cell. An emptied cell gets its default.";
  private static final int ROW_HEIGHT = 26;
  private static final int MEASURED_NAMES = 50;
  private static final int PADDING = 6;

  private final AttributeEditing editing;
  private final Composite panel;
  private final Button directed;
  private NatTable grid;
  private SelectionLayer selection;
  private String name = "";
  private SimilarityMatrix matrix;
  private List<String> symbols = List.of();
  private Map<String, Integer> counts = Map.of();
  private int commonest = 1;

  /**
   * @param options the strip that takes the settings of the whole matrix
   */
  MatrixEditor(Composite parent, Composite options, AttributeEditing editing) {
    this.editing = editing;
    panel = Widgets.column(parent);
    directed = Widgets.checkbox(options, "Directed", () -> {});
    directed.setToolTipText(
        "A typed score holds only for a case with the row's value and a query with the column's.");
  }

  /**
   * @param cases by symbol, in the order to show
   */
  Control show(String attribute, SimilarityMatrix scores, Map<String, Integer> cases) {
    List<String> next = List.copyOf(cases.keySet());
    boolean isSame = attribute.equals(name) && next.equals(symbols);
    name = attribute;
    matrix = scores;
    symbols = next;
    counts = cases;
    commonest = Math.max(1, cases.values().stream().max(Integer::compare).orElse(1));
    if (isSame) {
      grid.redraw();
    } else {
      directed.setSelection(scores.isDirected());
      createGrid();
    }
    return panel;
  }

  void showOptionsIf(Control inFront) {
    TypedField.setShown(directed, inFront == panel);
  }

  private void createGrid() {
    Arrays.stream(panel.getChildren()).forEach(Control::dispose);
    GC gc = new GC(panel);
    int widest =
        symbols.stream()
                .limit(MEASURED_NAMES)
                .mapToInt(one -> gc.stringExtent(one).x)
                .max()
                .orElse(0)
            + 2 * PADDING
            + 2;
    gc.dispose();
    int size = symbols.size();
    int width = Math.max(50, Math.min(120, widest));
    int headerWidth = Math.max(125, Math.min(220, widest + 50));
    selection =
        new SelectionLayer(
            new DataLayer(new MatrixCells(size, size, this::scoreText), width, ROW_HEIGHT));
    ViewportLayer body = new ViewportLayer(selection);
    ColumnHeaderLayer top =
        new ColumnHeaderLayer(
            new DataLayer(
                new MatrixCells(size, 1, (column, row) -> symbols.get(column)), width, ROW_HEIGHT),
            body,
            selection);
    RowHeaderLayer left =
        new RowHeaderLayer(
            new DataLayer(
                new MatrixCells(1, size, (column, row) -> symbols.get(row)),
                headerWidth,
                ROW_HEIGHT),
            body,
            selection);
    CornerLayer corner =
        new CornerLayer(
            new DataLayer(new MatrixCells(1, 1, (column, row) -> "case ↓  query →")), left, top);
    grid = Widgets.fill(new NatTable(panel, new GridLayer(body, top, left, corner), false));
    grid.addConfiguration(new DefaultNatTableStyleConfiguration());
    grid.configure();
    grid.setBackground(panel.getBackground());
    grid.getUiBindingRegistry()
        .registerFirstKeyBinding(new KeyEventMatcher(SWT.NONE, SWT.DEL), (table, event) -> clear());
    IConfigRegistry registry = grid.getConfigRegistry();
    registry.registerConfigAttribute(EditConfigAttributes.CELL_EDITOR, new TypedCell());
    registry.registerConfigAttribute(
        EditConfigAttributes.CELL_EDITABLE_RULE,
        IEditableRule.ALWAYS_EDITABLE,
        DisplayMode.EDIT,
        GridRegion.BODY);
    registry.registerConfigAttribute(
        CellConfigAttributes.GRID_LINE_COLOR, shade(panel.getForeground().getRGB(), 0.15));
    for (String region :
        List.of(
            GridRegion.BODY, GridRegion.COLUMN_HEADER, GridRegion.ROW_HEADER, GridRegion.CORNER)) {
      for (DisplayMode mode : List.of(DisplayMode.NORMAL, DisplayMode.SELECT)) {
        registry.registerConfigAttribute(
            CellConfigAttributes.CELL_PAINTER, new MatrixPainter(region), mode, region);
      }
    }
  }

  private String scoreText(int column, int row) {
    return Numbers.exact(Numbers.round(matrix.score(symbols.get(row), symbols.get(column)), 3));
  }

  private void type(int column, int row, String typed) {
    editing.reading(
        () ->
            write(
                List.of(new Point(column, row)),
                typed.isEmpty()
                    ? OptionalDouble.empty()
                    : OptionalDouble.of(TypedNumbers.score(typed))));
  }

  /** Only stated scores are looked at, since a selection may hold millions of cells. */
  private void clear() {
    write(
        matrix.statedPairs().stream()
            .map(pair -> new Point(symbols.indexOf(pair.get(1)), symbols.indexOf(pair.get(0))))
            .filter(
                cell ->
                    cell.x >= 0 && cell.y >= 0 && selection.isCellPositionSelected(cell.x, cell.y))
            .toList(),
        OptionalDouble.empty());
  }

  private void write(List<Point> cells, OptionalDouble score) {
    SimilarityMatrix before = matrix;
    for (Point cell : cells) {
      matrix =
          matrix.with(symbols.get(cell.y), symbols.get(cell.x), score, directed.getSelection());
    }
    grid.redraw();
    if (matrix != before) {
      editing.compare(name, matrix.similarity());
    }
  }

  private Color shade(RGB full, double share) {
    RGB ground = panel.getBackground().getRGB();
    return new Color(
        (int) (ground.red + share * (full.red - ground.red)),
        (int) (ground.green + share * (full.green - ground.green)),
        (int) (ground.blue + share * (full.blue - ground.blue)));
  }

  /** The texts of one region of the grid. */
  private final class MatrixCells implements IDataProvider {
    private final int columns;
    private final int rows;
    private final BiFunction<Integer, Integer, String> texts;

    MatrixCells(int columns, int rows, BiFunction<Integer, Integer, String> texts) {
      this.columns = columns;
      this.rows = rows;
      this.texts = texts;
    }

    @Override
    public Object getDataValue(int column, int row) {
      return texts.apply(column, row);
    }

    @Override
    public void setDataValue(int column, int row, Object typed) {
      type(column, row, Objects.toString(typed, "").strip());
    }

    @Override
    public int getColumnCount() {
      return columns;
    }

    @Override
    public int getRowCount() {
      return rows;
    }
  }

  /** Paints in the theme's colours. A row's header holds a bar for its number of cases. */
  private final class MatrixPainter extends AbstractCellPainter {
    private static final RGB ACCENT = new RGB(0x2F, 0x86, 0xDE);

    private final String region;

    MatrixPainter(String region) {
      this.region = region;
    }

    @Override
    public void paintCell(ILayerCell cell, GC gc, Rectangle bounds, IConfigRegistry registry) {
      boolean isBody = region.equals(GridRegion.BODY);
      boolean isDark = Widgets.isDark(panel);
      RGB ink = isDark ? new RGB(0xEE, 0xEE, 0xEE) : new RGB(0x20, 0x20, 0x20);
      String text = String.valueOf(cell.getDataValue());
      Rectangle clipping = gc.getClipping();
      gc.setClipping(clipping.intersection(bounds));
      gc.setBackground(isBody ? shade(ACCENT, 0.6 * Double.parseDouble(text)) : shade(ink, 0.05));
      gc.fillRectangle(bounds);
      boolean isStated =
          isBody
              && matrix.isStated(
                  symbols.get(cell.getRowIndex()), symbols.get(cell.getColumnIndex()));
      gc.setFont(
          isStated
              ? JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT)
              : panel.getFont());
      int top = bounds.y + (bounds.height - gc.getFontMetrics().getHeight()) / 2;
      int room = bounds.width - 2 * PADDING;
      if (region.equals(GridRegion.ROW_HEADER)) {
        int count = counts.getOrDefault(text, 0);
        int width = gc.stringExtent(Numbers.grouped(count)).x;
        gc.setBackground(shade(ink, 0.16));
        gc.fillRectangle(
            bounds.x, bounds.y, (int) ((long) bounds.width * count / commonest), bounds.height);
        gc.setForeground(shade(ink, 0.7));
        gc.drawString(Numbers.grouped(count), bounds.x + bounds.width - PADDING - width, top, true);
        room -= width + PADDING;
      }
      String fitting = AttributeEditing.shortened(text, MEASURED_NAMES);
      for (int length = fitting.length() - 1;
          length > 0 && gc.stringExtent(fitting).x > room;
          length--) {
        fitting = AttributeEditing.shortened(text, length);
      }
      boolean isCentred = isBody || region.equals(GridRegion.COLUMN_HEADER);
      gc.setForeground(shade(ink, isBody && !isStated ? 0.85 : 1));
      gc.drawString(
          fitting,
          bounds.x + PADDING + (isCentred ? (room - gc.stringExtent(fitting).x) / 2 : 0),
          top,
          true);
      if (isBody && cell.getDisplayMode() == DisplayMode.SELECT) {
        gc.setForeground(new Color(ink));
        gc.drawRectangle(bounds.x + 1, bounds.y + 1, bounds.width - 3, bounds.height - 3);
      }
      gc.setClipping(clipping);
    }

    @Override
    public int getPreferredWidth(ILayerCell cell, GC gc, IConfigRegistry registry) {
      return gc.stringExtent(String.valueOf(cell.getDataValue())).x + 10 * PADDING;
    }

    @Override
    public int getPreferredHeight(ILayerCell cell, GC gc, IConfigRegistry registry) {
      return ROW_HEIGHT;
    }
  }
}
