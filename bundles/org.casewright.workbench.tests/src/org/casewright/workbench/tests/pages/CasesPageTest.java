package org.casewright.workbench.tests.pages;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.tests.Sandbox;
import org.casewright.workbench.tests.Ui;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Tree;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Sandbox.class)
class CasesPageTest {
  @Test
  void explainsInferredPropertiesAndShowsTheHierarchy() {
    Composite view =
        Screen.open(Sandbox.example("breast-cancer").resolve("breast-cancer.cw"), "Cases");
    Ui.tab(view, "Cases");
    DataTable cases = Screen.table(view, "Case");
    Screen.select(cases, "c5");
    Screen.select(Screen.table(view, "Property"), "StandardRiskPatient");
    assertTrue(Screen.text(view, "Why c5 has StandardRiskPatient").contains("axioms"));
    Ui.screenshot("cases");

    view = Screen.page(Screen.editor(), "Concepts");
    Tree tree = Ui.find(view, Tree.class);
    assertTrue(tree.getItemCount() > 1);
    Ui.screenshot("hierarchy");
    Ui.tab(view, "List");
    Screen.select(Screen.table(view, "Concept"), "Mastectomy");
    Screen.text(view, "A kind of Surgery");
    assertTrue(
        Screen.column(Screen.table(view, "Case"), "decisions").stream()
            .allMatch(text -> text.contains("Mastectomy")));

    view = Screen.page(Screen.editor(), "Cases");
    Ui.click(view, "Consult");
    Composite consult = Screen.page(Screen.editor(), "Consult");
    Ui.settle();
    Ui.click(consult, "Solve");
    Screen.text(consult, "c5");
  }

  @Test
  void foldsAWideTableButExportsAllOfIt() {
    String names =
        IntStream.range(0, 200)
            .mapToObj(column -> "sign" + column)
            .collect(Collectors.joining(","));
    Path file =
        Sandbox.file(
            "wide.csv",
            names + ",fault\n" + "yes,no,".repeat(100) + "a\n" + "no,yes,".repeat(100) + "b\n");
    Composite view = Screen.open(file, "Cases");
    Ui.tab(view, "Cases");
    DataTable cases = Screen.table(view, "problem");
    assertTrue(Screen.column(cases, "problem").get(0).startsWith("sign0, sign2"));
    Path csv = file.resolveSibling("all.csv");
    cases.exportTo(csv);
    assertTrue(Screen.written(csv, "Case,").contains(names));
  }
}
