package org.casewright.workbench.pages.rules;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ToolBar;

/**
 * One condition or change of a new rule: an attribute, a form, and the form's blanks.
 *
 * @param <F> the forms
 */
final class ClauseRow<F> {
  private static final int MOST_OFFERED = 200;

  private final Composite row;
  private final List<Attribute> attributes;
  private final Forms<F> forms;
  private final Combo attribute;
  private final Combo form;
  private final List<Combo> blanks;

  /**
   * @param offers for each blank of a form, what it suggests
   */
  record Forms<F>(
      Function<Attribute, List<F>> suiting,
      Function<F, String> label,
      BiFunction<Attribute, F, List<List<String>>> offers) {}

  ClauseRow(Composite parent, List<Attribute> attributes, Forms<F> forms, Runnable changed) {
    this.attributes = attributes;
    this.forms = forms;
    row = new Composite(parent, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
    GridLayoutFactory.fillDefaults().numColumns(5).spacing(6, 0).applyTo(row);
    attribute =
        Widgets.choice(row, attributes.stream().map(Attribute::name).toList(), this::offerForms);
    form = Widgets.choice(row, List.of(), this::offerValues);
    blanks = List.of(new Combo(row, SWT.DROP_DOWN), new Combo(row, SWT.DROP_DOWN));
    for (Combo field : List.of(attribute, form, blanks.get(0), blanks.get(1))) {
      GridDataFactory.fillDefaults()
          .grab(true, false)
          .hint(field == form ? 220 : 140, SWT.DEFAULT)
          .applyTo(field);
      field.addListener(
          field == attribute || field == form ? SWT.Selection : SWT.Modify,
          event -> Widgets.later(row, changed));
    }
    Widgets.tool(
        new ToolBar(row, SWT.FLAT),
        Icon.REJECT,
        "Remove this line",
        () -> {
          row.dispose();
          parent.getShell().layout(true, true);
          changed.run();
        });
    offerForms();
  }

  boolean isRemoved() {
    return row.isDisposed();
  }

  Attribute attribute() {
    return attributes.get(attribute.getSelectionIndex());
  }

  F form() {
    return forms.suiting().apply(attribute()).get(form.getSelectionIndex());
  }

  List<String> texts() {
    return blanks.stream().filter(Combo::getVisible).map(blank -> blank.getText().strip()).toList();
  }

  private void offerForms() {
    form.setItems(
        forms.suiting().apply(attribute()).stream().map(forms.label()).toArray(String[]::new));
    form.select(0);
    offerValues();
  }

  private void offerValues() {
    List<List<String>> offers = forms.offers().apply(attribute(), form());
    for (int at = 0; at < blanks.size(); at++) {
      blanks.get(at).setVisible(at < offers.size());
      if (at < offers.size()) {
        blanks.get(at).setItems(offers.get(at).stream().limit(MOST_OFFERED).toArray(String[]::new));
      }
    }
  }
}
