package org.casewright.workbench.pages.consult;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.casewright.domain.forms.Field;
import org.casewright.domain.forms.Form;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.parts.BackgroundDialog;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;

/** Picks one of many values, or the members of a set. */
@NonNullByDefault({})
final class ChoiceDialog extends BackgroundDialog {
  private final Field field;
  private final Text input;
  private final Set<String> chosen = new LinkedHashSet<>();

  private ChoiceDialog(Field field, Text input) {
    super(field.name(), "Choose", 460, 440);
    setParentShell(input.getShell());
    this.field = field;
    this.input = input;
    if (field.isSet() && !input.getText().equals(Form.NO_MEMBER)) {
      chosen.addAll(Field.members(input.getText()));
    }
  }

  static void choose(Field field, Text input) {
    new ChoiceDialog(field, input).open();
  }

  @Override
  protected void createBody(Composite parent) {
    Text search = new Text(parent, SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(search);
    Table table =
        Widgets.fill(
            new Table(parent, SWT.BORDER | SWT.VIRTUAL | (field.isSet() ? SWT.CHECK : SWT.NONE)));
    List<String> found = new ArrayList<>(field.choices());
    table.addListener(
        SWT.SetData,
        event -> {
          TableItem item = (TableItem) event.item;
          item.setText(found.get(event.index));
          item.setChecked(chosen.contains(found.get(event.index)));
        });
    table.setItemCount(found.size());
    search.addListener(
        SWT.Modify,
        event -> {
          String wanted = search.getText().strip().toLowerCase(Locale.ROOT);
          Widgets.setRowCount(table, 0);
          found.clear();
          field.choices().stream()
              .filter(choice -> choice.toLowerCase(Locale.ROOT).contains(wanted))
              .forEach(found::add);
          table.setItemCount(found.size());
        });
    table.addListener(SWT.Selection, event -> note((TableItem) event.item));
    if (!field.isSet()) {
      table.addListener(SWT.DefaultSelection, event -> proceed());
    }
  }

  @Override
  protected void proceed() {
    if (!input.isDisposed() && (field.isSet() || !chosen.isEmpty())) {
      input.setText(chosen.isEmpty() ? Form.NO_MEMBER : Field.text(List.copyOf(chosen)));
    }
    close();
  }

  private void note(TableItem item) {
    if (!field.isSet()) {
      chosen.clear();
    }
    if (item.getChecked() || !field.isSet()) {
      chosen.add(item.getText());
    } else {
      chosen.remove(item.getText());
    }
  }
}
