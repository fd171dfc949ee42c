package org.casewright.workbench.review;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.reports.Csv;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Outputs;
import org.casewright.workbench.kit.Task;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.TreeColumnLayout;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeColumn;
import org.eclipse.swt.widgets.TreeItem;

/**
 * The rows that pass the list's search, as a tree whose levels are fetched when they are opened.
 */
final class ItemsetTree {
  private static final int BATCH = 100;
  private static final int GAIN = ItemsetRows.RowColumn.GAIN.ordinal();

  private final Branch.Grouping grouping;
  private final Tree tree;
  private final Label status;
  private Optional<ItemsetRows> rows = Optional.empty();
  private int[] listed = new int[0];
  private boolean outdated;
  private int edition;

  /** What is left of a level, behind its last node. */
  private record More(List<Supplier<Branch>> branches) {}

  private record Batch(List<Branch> branches, More more) {}

  ItemsetTree(Composite parent, Branch.Grouping grouping, Consumer<int[]> selected) {
    this.grouping = grouping;
    Composite bar = Widgets.row(parent, 2);
    status = Widgets.paragraph(bar, "");
    GridDataFactory.fillDefaults().align(SWT.FILL, SWT.CENTER).grab(true, false).applyTo(status);
    Widgets.tool(
        new ToolBar(bar, SWT.FLAT),
        Icon.EXPORT,
        "Export as CSV",
        () ->
            WorkspaceFiles.askWhereToSave(parent.getShell(), "itemsets.csv")
                .ifPresent(this::exportTo));
    Composite frame = Widgets.fill(new Composite(parent, SWT.NONE));
    tree = new Tree(frame, SWT.MULTI | SWT.FULL_SELECTION);
    tree.setHeaderVisible(true);
    TreeColumnLayout layout = new TreeColumnLayout();
    for (int index = 1; index < ItemsetRows.COLUMNS.size(); index++) {
      TreeColumn column = new TreeColumn(tree, index > GAIN ? SWT.RIGHT : SWT.LEFT);
      column.setText(ItemsetRows.COLUMNS.get(index));
      column.pack();
      layout.setColumnData(
          column,
          index > GAIN
              ? new ColumnPixelData(column.getWidth() + 12)
              : new ColumnWeightData(index == 1 ? 5 : index == GAIN ? 2 : 3, 120));
    }
    frame.setLayout(layout);
    tree.addListener(SWT.Paint, event -> Widgets.later(this::update));
    tree.addListener(SWT.Expand, event -> expand((TreeItem) event.item));
    tree.addListener(
        SWT.Selection,
        event -> {
          if (event.item != null && event.item.getData() instanceof More more) {
            TreeItem last = (TreeItem) event.item;
            last.setData(null);
            fetch(last, progress -> more.branches());
          }
          selected.accept(selection());
        });
  }

  Tree tree() {
    return tree;
  }

  /** Nothing is worked out before the tree comes into sight. */
  void show(ItemsetRows next, int[] arranged) {
    outdated |=
        rows.filter(old -> old.table() == next.table()).isEmpty()
            || !Arrays.equals(listed, arranged);
    rows = Optional.of(next);
    listed = arranged;
    if (outdated) {
      edition++;
      tree.removeAll();
      update();
    } else {
      mark(tree.getItems(), next);
    }
  }

  /** A theme stands for all its rows. */
  int[] selection() {
    return Arrays.stream(tree.getSelection())
        .map(TreeItem::getData)
        .filter(Branch.class::isInstance)
        .flatMapToInt(branch -> Arrays.stream(((Branch) branch).rows()))
        .distinct()
        .toArray();
  }

  void update() {
    if (outdated && !tree.isDisposed() && tree.isVisible() && rows.isPresent()) {
      outdated = false;
      status.setText(Numbers.count(listed.length, "row") + ", as searched and sorted in the list");
      fetch(
          waiting(new TreeItem(tree, SWT.NONE)),
          grouping.root(rows.get().table(), listed).children());
    }
  }

  private void expand(TreeItem item) {
    if (item.getData() instanceof Branch branch
        && item.getItemCount() == 1
        && item.getItem(0).getText().isEmpty()) {
      fetch(waiting(item.getItem(0)), branch.children());
    }
  }

  private static TreeItem waiting(TreeItem item) {
    item.setText("Working…");
    return item;
  }

  /** Puts the next batch of a level in the place of one of its items. */
  private void fetch(TreeItem standIn, Function<Progress, List<Supplier<Branch>>> level) {
    int mine = edition;
    Task.start(
        "Grouping itemsets",
        progress -> {
          List<Supplier<Branch>> all = level.apply(progress);
          int size = Math.min(BATCH, all.size());
          return new Batch(
              all.subList(0, size).stream().map(Supplier::get).toList(),
              new More(all.subList(size, all.size())));
        },
        batch -> {
          if (mine == edition && !standIn.isDisposed()) {
            batch.branches().forEach(branch -> fill(sibling(standIn), branch));
            if (!batch.more().branches().isEmpty()) {
              TreeItem last = sibling(standIn);
              last.setText(
                  "Show more (" + Numbers.grouped(batch.more().branches().size()) + " left)");
              last.setData(batch.more());
            }
            standIn.dispose();
          }
        });
  }

  private TreeItem sibling(TreeItem item) {
    return item.getParentItem() == null
        ? new TreeItem(tree, SWT.NONE)
        : new TreeItem(item.getParentItem(), SWT.NONE);
  }

  private void fill(TreeItem item, Branch branch) {
    ItemsetRows shown = rows.orElseThrow();
    item.setData(branch);
    if (branch.row().isPresent()) {
      fill(item, shown, branch.row().getAsInt());
    } else {
      item.setText(branch.title() + "  (" + Numbers.grouped(branch.rows().length) + ")");
      item.setImage(Icon.FOLDER.image());
    }
    item.setItemCount(branch.hasChildren() ? 1 : 0);
  }

  /** A tree has no column for the row's number. */
  private static void fill(TreeItem item, ItemsetRows shown, int row) {
    item.setText(
        IntStream.range(1, ItemsetRows.COLUMNS.size())
            .mapToObj(column -> shown.text(row, column))
            .toArray(String[]::new));
    shown.icon(row).ifPresent(icon -> item.setImage(icon.image()));
    item.setForeground(
        GAIN - 1, shown.warns(row, GAIN) ? Widgets.warningColour(item.getParent()) : null);
  }

  private static void mark(TreeItem[] items, ItemsetRows shown) {
    for (TreeItem item : items) {
      if (item.getData() instanceof Branch branch) {
        branch.row().ifPresent(row -> fill(item, shown, row));
        mark(item.getItems(), shown);
      }
    }
  }

  private void exportTo(Path file) {
    ItemsetRows shown = rows.orElseThrow();
    Branch root = grouping.root(shown.table(), listed);
    List<String> columns =
        Stream.concat(Stream.of("below"), ItemsetRows.csvColumns().stream()).toList();
    Task.start(
        "Export as CSV",
        progress -> {
          Outputs.save(
              file,
              Outputs.csvWith(out -> Csv.writeRow(out, columns)),
              out -> {
                Csv.writeRow(out, columns);
                write(root, shown, new BitSet(), out, progress);
              });
          return file;
        },
        written -> {});
  }

  /** Each row with its theme or its parent's rank; a row's own children are listed only once. */
  private static void write(
      Branch parent, ItemsetRows shown, BitSet opened, Writer out, Progress progress)
      throws IOException {
    Object above = parent.row().isPresent() ? parent.row().getAsInt() + 1 : parent.title();
    for (Supplier<Branch> next : parent.children().apply(progress)) {
      progress.checkCancelled();
      Branch child = next.get();
      if (child.row().isPresent()) {
        int row = child.row().getAsInt();
        Csv.writeRow(out, Stream.concat(Stream.of(above), shown.csvCells(row).stream()).toList());
        if (opened.get(row)) {
          continue;
        }
        opened.set(row);
      }
      write(child, shown, opened, out, progress);
    }
  }
}
