package org.casewright.workbench.pages.evaluate;

import java.util.Arrays;
import java.util.List;
import org.casewright.engine.evaluate.Assessment;
import org.casewright.reports.Plot;
import org.casewright.reports.ResultTable;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.PlotCanvas;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.parts.Parts;
import org.casewright.workbench.pages.parts.Prose;
import org.casewright.workbench.pages.parts.Prose.ParagraphStyle;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** An evaluation's sentences, tables and plots. */
final class AssessmentPanel {
  private static final int PLOTS_ABREAST = 2;

  private AssessmentPanel() {}

  /** Replaces all that the parent holds. */
  static void fill(Composite parent, Assessment assessment) {
    Arrays.stream(parent.getChildren()).forEach(Control::dispose);
    SashForm sash = Parts.sash(parent, SWT.VERTICAL);
    StyledText summary = Widgets.prose(sash);
    Prose prose = new Prose().add(ParagraphStyle.MUTED, assessment.summary().get(0));
    assessment.summary().stream()
        .skip(1)
        .forEach(sentence -> prose.add(ParagraphStyle.PLAIN, sentence));
    prose.showIn(summary);
    addTables(Widgets.tabs(sash), assessment.tables());
    if (assessment.plots().isEmpty()) {
      sash.setWeights(1, 6);
    } else {
      addPlots(Parts.sash(sash, SWT.HORIZONTAL), assessment.plots());
      sash.setWeights(14, 41, 45);
    }
    parent.layout();
  }

  private static void addTables(CTabFolder folder, List<ResultTable> tables) {
    tables.forEach(table -> Widgets.tab(folder, Widgets.literal(table.title())));
    Runnable fillFront =
        () -> {
          Composite tab = (Composite) folder.getSelection().getControl();
          if (tab.getChildren().length == 0) {
            new DataTable(tab, "row").show(tables.get(folder.getSelectionIndex()));
            tab.layout();
          }
        };
    folder.addListener(SWT.Selection, event -> fillFront.run());
    fillFront.run();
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
