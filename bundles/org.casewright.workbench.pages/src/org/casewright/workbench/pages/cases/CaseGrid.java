package org.casewright.workbench.pages.cases;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.reports.CellBlocks;
import org.casewright.workbench.kit.Task;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.cases.GridPainter.GridColour;
import org.casewright.workbench.pages.parts.TypedCell;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.nebula.widgets.nattable.NatTable;
import org.eclipse.nebula.widgets.nattable.config.CellConfigAttributes;
import org.eclipse.nebula.widgets.nattable.config.EditableRule;
import org.eclipse.nebula.widgets.nattable.config.IConfigRegistry;
import org.eclipse.nebula.widgets.nattable.coordinate.PositionCoordinate;
import org.eclipse.nebula.widgets.nattable.data.convert.DefaultDisplayConverter;
import org.eclipse.nebula.widgets.nattable.edit.EditConfigAttributes;
import org.eclipse.nebula.widgets.nattable.edit.command.EditSelectionCommand;
import org.eclipse.nebula.widgets.nattable.grid.GridRegion;
import org.eclipse.nebula.widgets.nattable.selection.command.SelectCellCommand;
import org.eclipse.nebula.widgets.nattable.selection.event.ISelectionEvent;
import org.eclipse.nebula.widgets.nattable.sort.event.ColumnHeaderClickEventMatcher;
import org.eclipse.nebula.widgets.nattable.style.CellStyleAttributes;
import org.eclipse.nebula.widgets.nattable.style.ConfigAttribute;
import org.eclipse.nebula.widgets.nattable.style.DisplayMode;
import org.eclipse.nebula.widgets.nattable.style.HorizontalAlignmentEnum;
import org.eclipse.nebula.widgets.nattable.style.SelectionStyleLabels;
import org.eclipse.nebula.widgets.nattable.style.Style;
import org.eclipse.nebula.widgets.nattable.ui.binding.UiBindingRegistry;
import org.eclipse.nebula.widgets.nattable.ui.matcher.KeyEventMatcher;
import org.eclipse.nebula.widgets.nattable.ui.matcher.MouseEventMatcher;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.events.PaintEvent;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;

/**
 * The cases as cells to select, edit, copy and paste. It changes nothing itself. The workbench's
 * Copy, Paste and Select All find their methods here by name.
 */
@NonNullByDefault({})
public final class CaseGrid extends NatTable {
  private final GridCells cells;
  private final GridLayers layers;
  private final GridActions actions;
  private Runnable deferred = () -> {};

  /** What the user asks of the grid. */
  interface GridActions {
    /**
     * @param texts by case and attribute
     */
    void enter(Map<String, Map<String, String>> texts);

    /** The block's upper left cell goes here. */
    void paste(List<List<String>> block, int position, int column);

    /**
     * @param column -1 for the names
     */
    void sortBy(int column);

    void selectionChanged();
  }

  /**
   * @param parent holds nothing else
   */
  CaseGrid(Composite parent, GridCells cells, GridActions actions) {
    this(parent, cells, actions, new GridLayers(cells, text -> actions.enter(cells.typed(text))));
  }

  private CaseGrid(Composite parent, GridCells cells, GridActions actions, GridLayers layers) {
    super(parent, layers.grid, false);
    // NatTable would commit half a word whenever a message beside it comes or goes.
    Stream.of(parent.getListeners(SWT.Resize))
        .forEach(one -> parent.removeListener(SWT.Resize, one));
    this.cells = cells;
    this.actions = actions;
    this.layers = layers;
    Widgets.fill(this);
    configure();
    configureCells(getConfigRegistry());
    bind(getUiBindingRegistry());
    fit();
    layers.selection.addLayerListener(
        event -> {
          if (event instanceof ISelectionEvent) {
            actions.selectionChanged();
          }
        });
    addListener(SWT.MouseMove, this::tip);
  }

  /** The names of the listed cases, from the top. */
  public List<String> listed() {
    return IntStream.range(0, cells.content().order().length)
        .mapToObj(cells.content()::idAt)
        .toList();
  }

  /**
   * Selects a case's cell, or else its first, and scrolls to it. False if the case is not listed.
   */
  public boolean select(String id, Optional<String> attribute) {
    OptionalInt position = cells.content().positionOf(id);
    int column = Math.max(0, attribute.map(cells.content().rows().names()::indexOf).orElse(0));
    position.ifPresent(found -> selectAt(found, column));
    return position.isPresent();
  }

  /** Opens the editor of the current cell. */
  public void edit() {
    edit(null);
  }

  public void copy() {
    GridCells shown = cells.snapshot();
    int[] positions = selectedPositions().toArray();
    int[] columns = layers.selection.getSelectedColumnPositions();
    Task.start(
        "Copying",
        progress ->
            CellBlocks.write(
                Arrays.stream(positions)
                    .mapToObj(
                        position ->
                            Arrays.stream(columns)
                                .mapToObj(column -> shown.text(position, column))
                                .toList())
                    .toList()),
        text -> {
          if (!text.isEmpty()) {
            Clipboard clipboard = new Clipboard(Display.getCurrent());
            clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
            clipboard.dispose();
          }
        });
  }

  /** A single value fills the selection. */
  public void paste() {
    Clipboard clipboard = new Clipboard(getDisplay());
    Object contents = clipboard.getContents(TextTransfer.getInstance());
    clipboard.dispose();
    int[] columns = layers.selection.getSelectedColumnPositions();
    if (contents instanceof String text && columns.length > 0) {
      List<List<String>> block = CellBlocks.read(text);
      if (block.size() == 1 && block.get(0).size() == 1) {
        fillSelection(block.get(0).get(0));
      } else {
        actions.paste(block, selectedPositions().min().orElseThrow(), columns[0]);
      }
    }
  }

  public void selectAll() {
    layers.selection.selectAll();
  }

  /** The rest of the grid and its lines follow the theme too. */
  @Override
  public void paintControl(PaintEvent event) {
    getConfigRegistry()
        .registerConfigAttribute(
            CellConfigAttributes.GRID_LINE_COLOR, GridColour.LINE.on(getParent()));
    super.paintControl(event);
  }

  @Override
  public Color getBackground() {
    return GridColour.PAPER.on(getParent());
  }

  /**
   * Keeps the selected cell. While a cell is being edited, it waits.
   *
   * @param then runs once the content shows
   */
  void show(GridContent next, Runnable then) {
    deferred = () -> {};
    if (getActiveCellEditor() != null && !getActiveCellEditor().isClosed()) {
      deferred = () -> show(next, then);
      getActiveCellEditor()
          .getEditorControl()
          .addListener(SWT.Dispose, event -> Widgets.later(this, () -> deferred.run()));
      return;
    }
    GridContent before = cells.content();
    Optional<Point> anchor = anchor();
    cells.setContent(next);
    boolean hasOtherColumns = !before.rows().columns().equals(next.rows().columns());
    if (hasOtherColumns) {
      fit();
    }
    if (hasOtherColumns || !Arrays.equals(before.order(), next.order())) {
      refresh();
      layers.selection.clear();
      if (!before.arrangement().equals(next.arrangement())) {
        layers.viewport.setOriginY(0);
      }
      anchor
          .filter(cell -> cell.x < next.rows().attributes().size())
          .ifPresent(
              cell ->
                  next.positionOf(before.idAt(cell.y))
                      .ifPresent(position -> selectQuietly(position, cell.x)));
    }
    redraw();
    then.run();
    actions.selectionChanged();
  }

  void sortByAnchor() {
    anchor().ifPresent(cell -> actions.sortBy(cell.x));
  }

  /** The column and the position of the current cell. */
  Optional<Point> anchor() {
    PositionCoordinate cell = layers.selection.getSelectionAnchor();
    return Optional.of(new Point(cell.columnPosition, cell.rowPosition))
        .filter(
            at ->
                at.x >= 0
                    && at.y >= 0
                    && at.x < layers.selection.getColumnCount()
                    && at.y < layers.selection.getRowCount());
  }

  /** The sheet's rows of the selected cases. */
  IntStream selectedRows() {
    int[] order = cells.content().order();
    return selectedPositions()
        .filter(position -> position < order.length)
        .map(position -> order[position]);
  }

  /**
   * Cases that are set aside are passed over, and so is the new case unless it is selected alone.
   */
  void fillSelection(String text) {
    GridContent content = cells.content();
    List<String> attributes = cells.content().rows().names();
    int[] columns = layers.selection.getSelectedColumnPositions();
    boolean isOneRow = layers.selection.getSelectedRowCount() == 1;
    Map<String, Map<String, String>> texts = new LinkedHashMap<>();
    selectedPositions()
        .filter(
            position ->
                isOneRow || content.rowAt(position).isPresent() && !content.isSetAside(position))
        .forEach(
            position ->
                Arrays.stream(columns)
                    .filter(column -> layers.selection.isCellPositionSelected(column, position))
                    .forEach(
                        column ->
                            texts
                                .computeIfAbsent(
                                    content.idAt(position), first -> new LinkedHashMap<>())
                                .put(attributes.get(column), text)));
    actions.enter(texts);
  }

  private IntStream selectedPositions() {
    return layers.selection.getSelectedRowPositions().stream()
        .flatMapToInt(range -> IntStream.range(range.start, range.end))
        .sorted();
  }

  private void selectAt(int position, int column) {
    commitAndCloseActiveCellEditor();
    layers.selection.doCommand(
        new SelectCellCommand(layers.selection, column, position, false, false));
    layers.viewport.moveCellPositionIntoViewport(column, position);
  }

  /** Without scrolling. */
  private void selectQuietly(int position, int column) {
    layers.selection.selectCell(column, position, false, false);
  }

  /**
   * @param first replaces the cell's text; null keeps it
   */
  private void edit(Character first) {
    anchor()
        .ifPresent(
            cell -> {
              selectAt(cell.y, cell.x);

              doCommand(new EditSelectionCommand(this, getConfigRegistry(), first));
            });
  }

  private void fit() {
    GC gc = new GC(this);
    gc.setFont(JFaceResources.getDialogFont());
    layers.fit(gc.getFontMetrics());
    gc.dispose();
  }

  private void configureCells(IConfigRegistry registry) {
    Style editor =
        new Style() {
          @Override
          public <T> T getAttributeValue(ConfigAttribute<T> attribute) {
            setAttributeValue(
                CellStyleAttributes.BACKGROUND_COLOR, GridColour.PAPER.on(getParent()));
            setAttributeValue(CellStyleAttributes.FOREGROUND_COLOR, GridColour.INK.on(getParent()));
            return super.getAttributeValue(attribute);
          }
        };
    editor.setAttributeValue(CellStyleAttributes.FONT, JFaceResources.getDialogFont());
    editor.setAttributeValue(
        CellStyleAttributes.HORIZONTAL_ALIGNMENT, HorizontalAlignmentEnum.LEFT);
    registry.registerConfigAttribute(CellConfigAttributes.CELL_STYLE, editor);
    registry.registerConfigAttribute(CellConfigAttributes.CELL_STYLE, editor, DisplayMode.SELECT);
    registry.registerConfigAttribute(
        CellConfigAttributes.CELL_STYLE,
        editor,
        DisplayMode.SELECT,
        SelectionStyleLabels.SELECTION_ANCHOR_STYLE);
    registry.registerConfigAttribute(
        CellConfigAttributes.CELL_PAINTER, new GridPainter(getParent(), cells));
    registry.registerConfigAttribute(
        CellConfigAttributes.DISPLAY_CONVERTER, new DefaultDisplayConverter());
    registry.registerConfigAttribute(EditConfigAttributes.ACTIVATE_EDITOR_ON_TRAVERSAL, false);
    registry.registerConfigAttribute(
        EditConfigAttributes.CELL_EDITOR,
        new TypedCell() {
          @Override
          protected Control activateCell(Composite parent, Object value) {
            cells.startTyping(getRowIndex(), getColumnIndex());
            return super.activateCell(parent, value);
          }
        });
    registry.registerConfigAttribute(
        EditConfigAttributes.CELL_EDITABLE_RULE,
        new EditableRule() {
          @Override
          public boolean isEditable(int column, int position) {
            return !cells.content().isSetAside(position);
          }
        });
  }

  private void bind(UiBindingRegistry bindings) {
    bindings.registerFirstKeyBinding(new KeyEventMatcher(SWT.MOD1, 'c'), (table, event) -> copy());
    bindings.registerFirstKeyBinding(new KeyEventMatcher(SWT.MOD1, 'v'), (table, event) -> paste());
    bindings.registerFirstKeyBinding(
        new KeyEventMatcher(SWT.DEL), (table, event) -> fillSelection(""));
    bindings.registerFirstKeyBinding(new KeyEventMatcher(SWT.F2), (table, event) -> edit());
    bindings.registerKeyBinding(
        event ->
            !Character.isISOControl(event.character)
                && (event.stateMask & SWT.MODIFIER_MASK & ~SWT.SHIFT) == 0,
        (table, event) -> edit(event.character));
    bindings.registerDoubleClickBinding(
        MouseEventMatcher.bodyLeftClick(SWT.NONE), (table, event) -> edit());
    bindings.registerFirstSingleClickBinding(
        new ColumnHeaderClickEventMatcher(SWT.NONE, MouseEventMatcher.LEFT_BUTTON),
        (table, event) -> actions.sortBy(getColumnIndexByPosition(getColumnPositionByX(event.x))));
    bindings.registerFirstSingleClickBinding(
        new MouseEventMatcher(SWT.NONE, GridRegion.CORNER, MouseEventMatcher.LEFT_BUTTON),
        (table, event) -> actions.sortBy(-1));
    bindings.registerMouseDownBinding(
        MouseEventMatcher.bodyRightClick(SWT.NONE),
        (table, event) -> {
          int column = getColumnIndexByPosition(getColumnPositionByX(event.x));
          int position = getRowIndexByPosition(getRowPositionByY(event.y));
          if (!layers.selection.isCellPositionSelected(column, position)) {
            selectAt(position, column);
          }
        });
  }

  private void tip(Event event) {
    int across = getColumnPositionByX(event.x);
    int down = getRowPositionByY(event.y);
    String tip = "";
    if (across >= 0 && down >= 0) {
      String text = String.valueOf(getDataValueByPosition(across, down));
      GC gc = new GC(this);
      boolean isCut =
          gc.stringExtent(text).x > getColumnWidthByPosition(across) - 2 * GridPainter.PADDING;
      gc.dispose();
      String note =
          down == 0
              ? ""
              : cells.note(
                  getRowIndexByPosition(down), across == 0 ? -1 : getColumnIndexByPosition(across));
      tip = Widgets.literal(((isCut ? text : "") + "\n" + note).strip());
    }
    if (!tip.equals(getToolTipText())) {
      setToolTipText(tip);
    }
  }
}
