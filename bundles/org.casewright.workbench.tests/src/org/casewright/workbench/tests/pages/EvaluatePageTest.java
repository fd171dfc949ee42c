package org.casewright.workbench.tests.pages;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.casewright.workbench.kit.FileEdits;
import org.casewright.workbench.kit.PlotCanvas;
import org.casewright.workbench.pages.evaluate.EvaluatePage;
import org.casewright.workbench.tests.Sandbox;
import org.casewright.workbench.tests.Ui;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Spinner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Sandbox.class)
class EvaluatePageTest {
  @Test
  void evaluatesAdaptationAndSavesTheReport() {
    Path file = Sandbox.example("bread").resolve("bread.cw");
    Composite view = Screen.open(file, "Evaluate");
    Ui.find(view, Spinner.class).setSelection(3);
    Ui.click(view, "Evaluate");
    Screen.text(view, "in 3 folds");
    assertEquals(
        Set.of("remedy"), Set.copyOf(Screen.column(Screen.table(view, "method"), "attribute")));
    assertTrue(Ui.find(view, PlotCanvas.class).plot().isPresent());
    Ui.screenshot("evaluate-adaptation");
    Path report = file.resolveSibling("report.html");
    Screen.editor().turnTo(EvaluatePage.class).saveReport(report);
    Screen.written(report, "Evaluation of bread");
    FileEdits.change(file, text -> text + "// later\n");
    Screen.message(view, "have changed since");
  }

  @Test
  void evaluatesDiagnosisAndLearnsPartitions() {
    Path table = Sandbox.example("greenhouse").resolve("inspections.csv");
    Path file = table.resolveSibling("plain.cw");
    FileEdits.change(
        file,
        empty ->
            "domain plain\n\ncases from \"inspections.csv\" solution faults info therapy, prognosis\n");
    Composite view = Screen.open(file, "Evaluate");
    Ui.find(view, Spinner.class).setSelection(1000);
    Ui.click(view, "Evaluate");
    Ui.click(view, "Cancel");
    Screen.message(view, "Cancelled");

    Ui.find(view, Spinner.class).setSelection(2);
    Ui.click(view, "Evaluate");
    assertTrue(
        Screen.column(Screen.table(view, "strategy"), "strategy")
            .containsAll(List.of("plain", "partition", "covering", "combined")));
    Ui.screenshot("evaluate-diagnosis");

    Ui.click(view, "Learn Partitions…");
    Shell dialog = Ui.shell("Learn Partitions");
    String previewed = Screen.text(dialog, "partition ");
    Ui.screenshot("partitions");
    Ui.click(dialog, "Add to File");
    assertTrue(Screen.written(file, "partition ").contains(previewed));
  }
}
