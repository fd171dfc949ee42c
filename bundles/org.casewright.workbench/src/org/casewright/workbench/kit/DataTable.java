package org.casewright.workbench.kit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.casewright.reports.ResultTable;
import org.casewright.runtime.Numbers;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;

/**
 * A virtual table that sorts and searches in the background, and exports all its rows as CSV. Rows
 * are numbered as in the {@link Rows}, whatever their order on the screen.
 */
public final class DataTable extends Composite {
  /** A native table spends time on each row, shown or not, so long lists come in pages. */
  private static final int PAGE = 1000;

  private final String noun;
  private final String plural;
  private final Runner runner = Runner.quiet(this);
  private final Composite bar;
  private final Text search;
  private final Composite extras;
  private final Label count;
  private final ToolBar pager;
  private final Table table;
  private final List<Runnable> selectionListeners = new ArrayList<>();
  private final List<Runnable> arrangementListeners = new ArrayList<>();
  private Rows rows = Rows.NONE;
  private Rows wanted = Rows.NONE;
  private int[] order = new int[0];
  private int first;
  private OptionalInt sortColumn = OptionalInt.empty();
  private boolean descending;
  private boolean refitting;

  /**
   * @param noun what a row is, such as "case"
   */
  public DataTable(Composite parent, String noun) {
    this(parent, noun, noun + "s");
  }

  public DataTable(Composite parent, String noun, String plural) {
    super(parent, SWT.NONE);
    this.noun = noun;
    this.plural = plural;
    Widgets.fill(this);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(this);
    bar = Widgets.row(this, 5);
    search = new Text(bar, SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL);
    search.setMessage("Search " + plural);
    GridDataFactory.swtDefaults().hint(170, SWT.DEFAULT).applyTo(search);
    search.addListener(SWT.Modify, event -> rearrange());
    extras = new Composite(bar, SWT.NONE);
    RowLayoutFactory.fillDefaults().center(true).wrap(false).spacing(6).applyTo(extras);
    count = new Label(bar, SWT.RIGHT);
    GridDataFactory.swtDefaults().align(SWT.FILL, SWT.CENTER).grab(true, false).applyTo(count);
    pager = new ToolBar(bar, SWT.FLAT);
    Widgets.tool(pager, Icon.PREVIOUS, "Previous page", () -> turnTo(first - PAGE));
    Widgets.tool(pager, Icon.NEXT, "Next page", () -> turnTo(first + PAGE));
    Widgets.setShown(pager, false);
    Widgets.tool(new ToolBar(bar, SWT.FLAT), Icon.EXPORT, "Export as CSV", this::askToExport);
    table =
        new Table(
            Widgets.fill(new Composite(this, SWT.NONE)),
            SWT.VIRTUAL | SWT.MULTI | SWT.FULL_SELECTION);
    table.setHeaderVisible(true);
    TableColumns.tipCutCells(table);
    table.addListener(SWT.SetData, event -> fill((TableItem) event.item, event.index));
    table.addListener(SWT.Selection, event -> selectionListeners.forEach(Runnable::run));
  }

  public Table table() {
    return table;
  }

  public Text searchField() {
    return search;
  }

  /** The parent for further controls beside the search field, with a row layout. */
  public Composite extras() {
    return extras;
  }

  /** For a small table that needs no search, count or export. */
  public void hideBar() {
    Widgets.setShown(bar, false);
  }

  /** Keeps the search, and under the same columns also the sorting and the selected numbers. */
  public void show(Rows next) {
    if (!next.columns().equals(wanted.columns())) {
      sortColumn = OptionalInt.empty();
    }
    wanted = next;
    rearrange();
  }

  public void show(ResultTable next) {
    show(Rows.of(next));
  }

  /** Like {@link #show}, for rows so unlike the last that the columns need new widths. */
  public void refit(Rows next) {
    refitting = true;
    show(next);
  }

  /** Searches and sorts again, after something that the rows filter by has changed. */
  public void rearrange() {
    Rows next = wanted;
    Rows.Arrangement arrangement = new Rows.Arrangement(sortColumn, descending, search.getText());
    runner.run(
        "Sorting", progress -> next.arrange(arrangement, progress), found -> place(next, found));
  }

  /** Asks again for the cells on the screen. */
  public void refresh() {
    table.clearAll();
  }

  /** The rows now on the screen, which are those last shown once they have been arranged. */
  public Rows rows() {
    return rows;
  }

  /** All rows that pass the search, on any page, in their order. */
  public int[] arranged() {
    return order;
  }

  /** Whether the user has chosen an order other than the rows' own. */
  public boolean isSorted() {
    return sortColumn.isPresent();
  }

  public int[] selection() {
    return Arrays.stream(table.getSelectionIndices())
        .sorted()
        .map(index -> order[first + index])
        .toArray();
  }

  /** Selects and reveals a row, unless the search hides it. */
  public void select(int row) {
    IntStream.range(0, order.length)
        .filter(position -> order[position] == row)
        .findFirst()
        .ifPresent(this::selectAt);
  }

  /** Selects those of these rows that are on the page of the first, and reveals that one. */
  public void selectAll(IntPredicate isWanted) {
    IntStream.range(0, order.length)
        .filter(position -> isWanted.test(order[position]))
        .findFirst()
        .ifPresent(
            position -> {
              selectAt(position);
              table.select(
                  IntStream.range(0, table.getItemCount())
                      .filter(index -> isWanted.test(order[first + index]))
                      .toArray());
              selectionListeners.forEach(Runnable::run);
            });
  }

  /** Moves on to the row after the selection, if there is one. */
  public void selectNext() {
    int next = first + Arrays.stream(table.getSelectionIndices()).max().orElse(-1) + 1;
    if (next < order.length) {
      selectAt(next);
    }
  }

  public void onSelection(Runnable listener) {
    selectionListeners.add(listener);
  }

  public void onArranged(Runnable listener) {
    arrangementListeners.add(listener);
  }

  /** On a double click or Enter. */
  public void onOpen(IntConsumer listener) {
    table.addListener(
        SWT.DefaultSelection, event -> Arrays.stream(selection()).findFirst().ifPresent(listener));
  }

  public void exportTo(Path file) {
    rows.exportTo(file, order);
  }

  @Override
  public boolean setFocus() {
    return table.setFocus();
  }

  public void askToExport() {
    WorkspaceFiles.askWhereToSave(getShell(), plural + ".csv").ifPresent(this::exportTo);
  }

  private void selectAt(int position) {
    if (position < first || position >= first + PAGE) {
      showPage(position - position % PAGE);
    }
    table.setSelection(position - first);
    // GTK can drop the scrolling while it still measures the rows.
    Widgets.later(table, table::showSelection);
    selectionListeners.forEach(Runnable::run);
  }

  private void place(Rows next, int[] found) {
    BitSet selected = new BitSet();
    boolean sameColumns = next.columns().equals(rows.columns());
    if (sameColumns) {
      Arrays.stream(selection()).forEach(selected::set);
    }
    boolean needsColumns = refitting || !sameColumns || rows.size() == 0;
    refitting = false;
    boolean sameOrder = Arrays.equals(order, found);
    if (needsColumns) {
      Widgets.setRowCount(table, 0);
      TableColumns.create(table, next, this::sortBy);
    }
    rows = next;
    order = found;
    if (sameOrder && !needsColumns) {
      refresh();
    } else {
      showPage(0);
      table.select(
          IntStream.range(0, table.getItemCount()).filter(at -> selected.get(order[at])).toArray());
    }
    table.setSortColumn(sortColumn.isPresent() ? table.getColumn(sortColumn.getAsInt()) : null);
    table.setSortDirection(descending ? SWT.DOWN : SWT.UP);
    arrangementListeners.forEach(Runnable::run);
    selectionListeners.forEach(Runnable::run);
  }

  private void turnTo(int start) {
    showPage(start);
    selectAt(start);
  }

  private void showPage(int start) {
    table.deselectAll();
    first = start;
    int length = Math.min(PAGE, order.length - first);
    Widgets.setRowCount(table, length);
    table.clearAll();
    table.setTopIndex(0);
    boolean paged = order.length > PAGE;
    count.setText(
        (paged ? Numbers.grouped(first + 1) + "–" + Numbers.grouped(first + length) + " of " : "")
            + (order.length < rows.size()
                ? Numbers.grouped(order.length) + (paged ? " found in " : " of ")
                : "")
            + Numbers.count(rows.size(), noun, plural));
    pager.getItem(0).setEnabled(first > 0);
    pager.getItem(1).setEnabled(first + length < order.length);
    Widgets.setShown(pager, paged);
  }

  /** Numbers start with the largest. The third click brings back the rows' own order. */
  private void sortBy(int column) {
    boolean startsDescending = isFlushRight(column);
    if (sortColumn.orElse(-1) != column) {
      sortColumn = OptionalInt.of(column);
      descending = startsDescending;
    } else if (descending == startsDescending) {
      descending = !descending;
    } else {
      sortColumn = OptionalInt.empty();
    }
    rearrange();
  }

  /** Keeps a number from running into the text of the next column. */
  private String gapAfter(int column) {
    return isFlushRight(column) ? "  " : "";
  }

  private boolean isFlushRight(int column) {
    return (table.getColumn(column).getStyle() & SWT.RIGHT) != 0;
  }

  private void fill(TableItem item, int index) {
    if (first + index >= order.length) {
      return;
    }
    int row = order[first + index];
    item.setText(
        IntStream.range(0, table.getColumnCount())
            .mapToObj(column -> rows.text(row, column).replace('\n', ' ') + gapAfter(column))
            .toArray(String[]::new));
    rows.icon(row).ifPresent(icon -> item.setImage(icon.image()));
    IntStream.range(0, table.getColumnCount())
        .filter(column -> rows.warns(row, column))
        .forEach(column -> item.setForeground(column, Widgets.warningColour(table)));
  }
}
