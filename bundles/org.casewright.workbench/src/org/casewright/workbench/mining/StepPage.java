package org.casewright.workbench.mining;

import java.util.List;
import org.casewright.discovery.settings.Step;
import org.casewright.discovery.support.SupportLevels;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Rows;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** One of the first eight steps: its purpose and settings on the left, its result on the right. */
final class StepPage {
  private final Composite control;
  private final Label heading;
  private final Label purpose;
  private final SettingsForm form;
  private final StyledText notes;
  private final StackLayout results = new StackLayout();
  private final DataTable table;
  private final Composite plotPane;
  private final SupportPlot plot;

  StepPage(
      Composite parent,
      SettingsForm.Input start,
      Runnable edited,
      Runnable runStep,
      Runnable runAll) {
    SashForm halves = new SashForm(parent, SWT.HORIZONTAL);
    control = halves;
    Composite left = Widgets.column(halves);
    Composite head = Widgets.row(left, 1);
    heading = Widgets.heading(head, "");
    purpose = Widgets.paragraph(head, "");
    form = new SettingsForm(left, start, edited, runStep);
    Composite buttons = Widgets.row(left, 2);
    Widgets.button(buttons, "Run to &Here", runStep);
    Widgets.button(buttons, Icon.RUN, "Run &All and Review", runAll);
    notes = Widgets.prose(left);
    Composite right = new Composite(halves, SWT.NONE);
    right.setLayout(results);
    table = new DataTable(right, "row");
    plotPane = Widgets.column(right);
    plot = new SupportPlot(plotPane, support -> form.set(Setting.SUPPORT, support.toString()));
    halves.setWeights(44, 56);
  }

  Control control() {
    return control;
  }

  SettingsForm form() {
    return form;
  }

  void turnTo(Step step) {
    heading.setText((step.ordinal() + 1) + ". " + step.title());
    purpose.setText(StepPreviews.purpose(step));
    form.show(step);
    notes.setText("");
    table.show(Rows.NONE);
    results.topControl = step == Step.MINING ? plotPane : table;
    table.getParent().layout();
    heading.requestLayout();
    purpose.requestLayout();
  }

  void showResult(Rows rows, String remarks) {
    table.show(rows);
    notes.setText(remarks);
  }

  void showCurve(List<SupportLevels.SupportLevel> curve) {
    plot.show(curve);
  }
}
