package org.casewright.workbench.pages.attributes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** The levels of an ordered attribute, to move up and down. Other attributes hide it. */
final class LevelList {
  private final AttributeEditing editing;
  private final Composite panel;
  private final Table table;
  private String name = "";
  private List<String> levels = List.of();

  LevelList(Composite parent, AttributeEditing editing) {
    this.editing = editing;
    panel = Widgets.row(parent, 2);
    GridDataFactory.fillDefaults().grab(false, true).applyTo(panel);
    GridDataFactory.swtDefaults().span(2, 1).applyTo(Widgets.label(panel, "Lowest level first"));
    table = new Table(panel, SWT.VIRTUAL | SWT.BORDER | SWT.SINGLE);
    GridDataFactory.fillDefaults().span(2, 1).grab(true, true).hint(100, 30).applyTo(table);
    table.addListener(
        SWT.SetData, event -> ((TableItem) event.item).setText(levels.get(event.index)));
    Widgets.button(panel, "Up", () -> move(-1));
    Widgets.button(panel, "Down", () -> move(1));
  }

  void show(Attribute attribute) {
    Widgets.setShown(panel, attribute.kind() == Kind.ORDERED);
    if (!attribute.name().equals(name) || !attribute.levels().equals(levels)) {
      name = attribute.name();
      Widgets.setRowCount(table, 0);
      levels = attribute.levels();
      Widgets.setRowCount(table, levels.size());
      table.select(0);
    }
  }

  private void move(int step) {
    int from = table.getSelectionIndex();
    if (from < 0 || from + step < 0 || from + step >= levels.size()) {
      return;
    }
    List<String> next = new ArrayList<>(levels);
    Collections.swap(next, from, from + step);
    levels = next;
    table.clearAll();
    table.setSelection(from + step);
    String attribute = name;
    editing.apply(edits -> edits.order(attribute, next));
  }
}
