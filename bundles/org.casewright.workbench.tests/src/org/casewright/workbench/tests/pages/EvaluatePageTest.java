package org.casewright.workbench.tests.pages;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.casewright.workbench.kit.FileEdits;
import org.casewright.workbench.kit.PlotCanvas;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.evaluate.EvaluatePage;
import org.casewright.workbench.tests.Sandbox;
import org.casewright.workbench.tests.Ui;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Spinner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Sandbox.class)
class EvaluatePageTest {
  @Test
  void keepsRunsAndComparesThem() {
    Path file = Sandbox.example("bread").resolve("bread.cw");
    Composite page = Screen.open(file, "Evaluate");
    Ui.find(page, Spinner.class).setSelection(3);
    Ui.click(page, "Evaluate");
    Screen.text(page, "in 3 folds");
    assertEquals(
        Set.of("remedy"), Set.copyOf(Screen.column(Screen.table(page, "method"), "attribute")));
    Ui.screenshot("evaluate");
    Path report = file.resolveSibling("report.html");
    Screen.editor().turnTo(EvaluatePage.class).saveReport(report);
    Screen.written(report, "Evaluation of bread");

    FileEdits.change(file, text -> text.replace("rule warm_kitchen", "rule hot_kitchen"));
    FileEdits.change(
        file.resolveSibling("loaves.csv"), text -> text.replaceAll("(?m)^L0[0-4].*\\n", ""));
    Ui.await(
        "the change",
        () -> Screen.column(Screen.table(page, "Run"), "Files").contains("changed since"));
    Widgets.page().closeAllEditors(false);

    Composite again = Screen.open(file, "Evaluate");
    Screen.text(again, "120 cases in 3 folds");
    Ui.tab(again, "Plots");
    Ui.find(again, PlotCanvas.class, canvas -> canvas.plot().isPresent());
    Ui.screenshot("evaluate-plots");
    Ui.click(again, "Evaluate");
    Screen.text(again, "71 cases in 3 folds");
    Ui.click(again, "Compare");
    assertTrue(Screen.text(again, "from run 1 to run 2").contains("49 cases removed"));
    Ui.screenshot("evaluate-compare");
    Ui.tab(again, "Changed answers");
    Screen.table(again, "before");
    Ui.click(again, "Open in Consult");
    Ui.settle();
    assertEquals("Consult", Screen.editor().getActivePageInstance().getTitle());
  }

  @Test
  void aComparisonGoesWhenTheDomainChanges() {
    Path file = Sandbox.example("bread").resolve("bread.cw");
    Composite page = Screen.open(file, "Evaluate");
    Screen.editor().turnTo(EvaluatePage.class).compareWith(file);
    Screen.text(page, "bread.cw");
    FileEdits.change(file, text -> text.replace("rule warm_kitchen", "rule hot_kitchen"));
    Screen.message(page, "Evaluate solves each case");
    assertEquals(List.of(), Ui.all(page, StyledText.class));
  }

  @Test
  void aClickInTheExplorerLeavesAnEvaluationRunning() {
    Path folder = Sandbox.example("greenhouse");
    Composite page = Screen.open(folder.resolve("greenhouse.cw"), "Evaluate");
    Ui.find(page, Spinner.class).setSelection(1000);
    Ui.click(page, "Evaluate");
    Ui.click(page, "Cancel");
    Screen.message(page, "Cancelled");

    Ui.find(page, Spinner.class).setSelection(2);
    Ui.click(page, "Evaluate");
    Sandbox.pick(Sandbox.file("other.csv", "a,b\n1,x\n2,y\n"));
    assertTrue(
        Screen.column(Screen.table(page, "strategy"), "strategy")
            .containsAll(List.of("plain", "partition", "covering", "combined")));
    Ui.tab(page, "Wrong answers");
    Screen.table(page, "diagnosed");
    Ui.screenshot("evaluate-diagnosis");
    Screen.text(Screen.page(Screen.editor(), "Overview"), "By run 1");
    Ui.screenshot("overview-diagnosis");
  }

  @Test
  void theOverviewLeadsFromStepToStep() {
    Composite page = Screen.open(Sandbox.example("bread").resolve("bread.cw"), "Overview");
    Screen.text(page, "120 cases");
    Screen.text(page, "Without the rules it is");
    Ui.screenshot("overview");
    Ui.click(page, "Evaluate");
    Screen.text(Screen.page(Screen.editor(), "Evaluate"), "in 10 folds");
    Screen.message(Screen.page(Screen.editor(), "Overview"), "Export it");
  }
}
