package org.casewright.workbench.pages.rules;

import java.util.List;
import java.util.function.Function;
import org.casewright.runtime.Place;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.pages.parts.ListRows;
import org.casewright.workbench.pages.parts.Parts;
import org.casewright.workbench.pages.parts.Prose;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;

/** A table above a text about its selected row. */
final class TableWithDetails<T> {
  private final DataTable table;
  private final Composite below;
  private final Class<T> type;

  /**
   * @param describe must be quick
   */
  TableWithDetails(Composite parent, String noun, Class<T> type, Function<T, Prose> describe) {
    this.type = type;
    SashForm sash = Parts.sash(parent, SWT.VERTICAL);
    table = new DataTable(sash, noun);
    below = Widgets.column(sash);
    StyledText text = Widgets.prose(below);
    sash.setWeights(3, 2);
    ListRows.keepSelection(table);
    table.onSelection(
        () -> selected().stream().findFirst().map(describe).orElseGet(Prose::new).showIn(text));
  }

  DataTable table() {
    return table;
  }

  /** The column that holds the text. */
  Composite below() {
    return below;
  }

  List<T> selected() {
    return ListRows.selected(table, type);
  }

  void show(ListRows<T> rows) {
    table.refit(rows);
  }

  /** Opening a row goes to this place. */
  void onOpen(Function<T, Place> place) {
    table.onOpen(row -> WorkspaceFiles.open(place.apply(selected().get(0))));
  }
}
