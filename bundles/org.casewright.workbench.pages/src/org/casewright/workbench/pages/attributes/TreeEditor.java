package org.casewright.workbench.pages.attributes;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.domain.attributes.SimilarityTree;
import org.casewright.domain.attributes.SimilarityTree.SymbolRow;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.Rows;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.parts.Parts;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;

/** A tree of symbols whose groups are made, moved, named and given their similarities. */
final class TreeEditor {
  private static final int NAMED_MEMBERS = 3;

  private final AttributeEditing editing;
  private final Composite panel;
  private final DataTable table;
  private final TypedField score;
  private final TypedField title;
  private final Button group;
  private final Button ungroup;
  private final Button move;
  private final Button complete;
  private String name = "";
  private Optional<SimilarityTree> tree = Optional.empty();
  private Map<String, Integer> counts = Map.of();
  private Rows rows = Rows.NONE;
  private OptionalInt toSelect = OptionalInt.empty();

  TreeEditor(Composite parent, AttributeEditing editing) {
    this.editing = editing;
    panel = Widgets.column(parent);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(panel);
    table = new DataTable(panel, "row");
    table.onArranged(this::arranged);
    table.onSelection(this::present);
    Composite side = Parts.flow(panel);
    GridDataFactory.fillDefaults().applyTo(side);
    RowLayoutFactory.fillDefaults()
        .type(SWT.VERTICAL)
        .wrap(false)
        .fill(true)
        .margins(8, 4)
        .spacing(3)
        .applyTo(side);
    score =
        new TypedField(
            side,
            "Similarity",
            60,
            typed ->
                editing.reading(
                    () ->
                        change(
                            old -> old.scored(chosenGroup(), TypedNumbers.score(typed)),
                            chosenGroup())));
    title =
        new TypedField(
                side,
                "Name",
                85,
                typed ->
                    change(
                        old ->
                            old.named(
                                chosenGroup(), Optional.of(typed).filter(text -> !text.isEmpty())),
                        chosenGroup()))
            .hinting("none", "A group's name stands for any of its values.");
    group = Widgets.button(side, "Group", this::group);
    ungroup =
        Widgets.button(
            side, "Ungroup", () -> change(old -> old.ungrouped(chosenGroup()), chosenGroup()));
    move = Widgets.button(side, "Move To…", this::move);
    complete =
        Widgets.button(side, "Add Missing Values", () -> change(SimilarityTree::completed, 0));
  }

  Control show(String attribute, SimilarityTree next, Map<String, Integer> cases) {
    if (!attribute.equals(name)) {
      table.searchField().setText("");
      toSelect = OptionalInt.of(0);
    }
    name = attribute;
    counts = cases;
    take(next);
    return panel;
  }

  private void take(SimilarityTree next) {
    tree = Optional.of(next);
    List<SymbolRow> all = next.rows();
    Map<String, Integer> cases = counts;
    rows =
        Rows.of(
            List.of("Group or value", "Similarity", "Cases"),
            all.size(),
            (index, column) -> {
              SymbolRow row = all.get(index);
              return switch (column) {
                case 0 -> "\u2003 ".repeat(row.depth()) + (row.isGroup() ? "▾ " : "") + label(row);
                case 1 -> row.isGroup() ? (Object) row.node().similarity() : "";
                default -> row.names().mapToInt(one -> cases.getOrDefault(one, 0)).sum();
              };
            });
    table.show(rows);
    TypedField.setShown(complete, !next.missing().isEmpty());
  }

  private static String label(SymbolRow row) {
    List<String> first = row.names().limit(NAMED_MEMBERS + 1).toList();
    return row.node()
        .name()
        .orElse(
            row.depth() == 0
                ? "all values"
                : "{"
                    + String.join(", ", first.stream().limit(NAMED_MEMBERS).toList())
                    + (first.size() > NAMED_MEMBERS ? ", …}" : "}"));
  }

  private void arranged() {
    if (table.rows() == rows) {
      toSelect.ifPresent(table::select);
      toSelect = OptionalInt.empty();
    }
  }

  /** None while the table still shows an earlier tree. */
  private Set<Integer> chosen() {
    return table.rows() == rows
        ? Arrays.stream(table.selection()).boxed().collect(Collectors.toCollection(TreeSet::new))
        : Set.of();
  }

  /** The selected group, or that of the selected value. */
  private int chosenGroup() {
    List<SymbolRow> all = tree.orElseThrow().rows();
    return Arrays.stream(table.selection())
        .filter(row -> row < all.size())
        .map(row -> all.get(row).isGroup() ? row : all.get(row).parent())
        .findFirst()
        .orElse(0);
  }

  private void present() {
    if (tree.isEmpty()) {
      return;
    }
    int index = chosenGroup();
    SymbolRow row = tree.get().rows().get(index);
    boolean hasMembers = chosen().stream().anyMatch(one -> one > 0);
    score.show(List.of(name, index), Optional.of(Numbers.exact(row.node().similarity())));
    title.show(List.of(name, index), Optional.of(row.node().name().orElse("")));
    title.setEnabled(index > 0);
    group.setEnabled(hasMembers);
    move.setEnabled(hasMembers);
    ungroup.setEnabled(index > 0 && chosen().equals(Set.of(index)));
  }

  private void group() {
    SimilarityTree old = tree.orElseThrow();
    SimilarityTree next = old.grouped(chosen());
    change(same -> next, Math.max(0, next.rows().get(rowOfFirst(next)).parent()));
  }

  private void move() {
    SimilarityTree old = tree.orElseThrow();
    ElementListSelectionDialog dialog =
        new ElementListSelectionDialog(
            panel.getShell(),
            LabelProvider.createTextProvider(row -> label(old.rows().get((Integer) row))));
    dialog.setTitle("Move To");
    dialog.setMessage("Choose the group that takes the selected rows.");
    dialog.setHelpAvailable(false);
    dialog.setElements(
        IntStream.range(0, old.rows().size())
            .filter(row -> old.rows().get(row).isGroup())
            .boxed()
            .toArray());
    Set<Integer> moved = chosen();
    if (dialog.open() == Window.OK && dialog.getFirstResult() instanceof Integer target) {
      SimilarityTree next = old.moved(moved, target);
      change(same -> next, rowOfFirst(next));
    }
  }

  /** Where the first of the selected rows, the root apart, stands in a rearranged tree. */
  private int rowOfFirst(SimilarityTree next) {
    List<SymbolRow> old = tree.orElseThrow().rows();
    List<LocalSimilarity.SymbolNode> nodes = next.rows().stream().map(SymbolRow::node).toList();
    return chosen().stream()
        .filter(row -> row > 0)
        .findFirst()
        .map(row -> Math.max(0, nodes.indexOf(old.get(row).node())))
        .orElse(0);
  }

  private void change(UnaryOperator<SimilarityTree> change, int selected) {
    SimilarityTree next = change.apply(tree.orElseThrow());
    toSelect = OptionalInt.of(selected);
    take(next);
    editing.compare(name, next.similarity());
  }
}
