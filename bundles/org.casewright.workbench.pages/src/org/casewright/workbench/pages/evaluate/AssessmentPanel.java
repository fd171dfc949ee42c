package org.casewright.workbench.pages.evaluate;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.casewright.engine.evaluate.Assessment;
import org.casewright.reports.Plot;
import org.casewright.reports.ResultTable;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.PlotCanvas;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.parts.ListRows;
import org.casewright.workbench.pages.parts.Parts;
import org.casewright.workbench.pages.parts.Prose;
import org.casewright.workbench.pages.parts.Prose.ParagraphStyle;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The sentences of an evaluation or a comparison, above a tab for each table and for the plots. */
final class AssessmentPanel {
  private static final int PLOTS_ABREAST = 2;

  /** A table that starts with such a column has a row for each case. */
  private static final Set<String> CASE_COLUMNS = Set.of("case", "query");

  private final Composite parent;
  private final Consumer<String> consult;
  private String front = "";

  /**
   * @param consult is given the name of a case whose answer the user wants to look into
   */
  AssessmentPanel(Composite parent, Consumer<String> consult) {
    this.parent = parent;
    this.consult = consult;
  }

  /** The tab in front stays so, if the new report has one of its title. */
  void show(Assessment assessment) {
    clear();
    SashForm sash = Parts.sash(parent, SWT.VERTICAL);
    Prose prose = new Prose().add(ParagraphStyle.MUTED, assessment.summary().get(0));
    assessment.summary().stream()
        .skip(1)
        .forEach(sentence -> prose.add(ParagraphStyle.PLAIN, sentence));
    prose.showIn(Widgets.prose(sash));
    Map<String, Consumer<Composite>> tabs = new LinkedHashMap<>();
    assessment.tables().forEach(table -> tabs.put(table.title(), tab -> addTable(tab, table)));
    if (!assessment.plots().isEmpty()) {
      tabs.put("Plots", tab -> addPlots(Parts.sash(tab, SWT.HORIZONTAL), assessment.plots()));
    }
    if (!tabs.isEmpty()) {
      addTabs(Widgets.tabs(sash), tabs);
      sash.setWeights(1, 4);
    }
    parent.layout();
  }

  void clear() {
    Arrays.stream(parent.getChildren()).forEach(Control::dispose);
  }

  private void addTabs(CTabFolder folder, Map<String, Consumer<Composite>> tabs) {
    List<String> titles = List.copyOf(tabs.keySet());
    titles.forEach(title -> Widgets.tab(folder, Widgets.literal(title)));
    folder.setSelection(Math.max(0, titles.indexOf(front)));
    Runnable fillFront =
        () -> {
          front = titles.get(folder.getSelectionIndex());
          Composite tab = (Composite) folder.getSelection().getControl();
          if (tab.getChildren().length == 0) {
            Objects.requireNonNull(tabs.get(front)).accept(tab);
            tab.layout();
          }
        };
    folder.addListener(SWT.Selection, event -> fillFront.run());
    Widgets.later(folder, fillFront);
  }

  private void addTable(Composite tab, ResultTable rows) {
    DataTable table = new DataTable(tab, "row");
    if (CASE_COLUMNS.contains(rows.columns().get(0))) {
      IntConsumer open = row -> consult.accept(rows.rows().get(row).get(0).toString());
      table.onOpen(open);
      ListRows.keepSelection(table);
      Widgets.button(
              table.extras(),
              Icon.CONSULT,
              "Open in Consult",
              () -> Arrays.stream(table.selection()).findFirst().ifPresent(open))
          .setToolTipText("Answers the selected case from the others, and shows why");
    }
    table.show(rows);
  }

  private static void addPlots(SashForm row, List<Plot> plots) {
    for (int place = 0; place < Math.min(PLOTS_ABREAST, plots.size()); place++) {
      Composite column = Widgets.column(row);
      PlotCanvas canvas = new PlotCanvas(column);
      canvas.show(plots.get(place));
      if (plots.size() > PLOTS_ABREAST) {
        Combo choice =
            Widgets.choice(
                Widgets.row(column, 1), plots.stream().map(Plot::title).toList(), () -> {});
        choice.select(place);
        choice.addListener(
            SWT.Selection, event -> canvas.show(plots.get(choice.getSelectionIndex())));
      }
    }
  }
}
