package org.casewright.workbench.tests.pages;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Set;
import org.casewright.workbench.tests.Sandbox;
import org.casewright.workbench.tests.Ui;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Sandbox.class)
class ConsultPageTest {
  @Test
  void goesFromMultipleFaultCasesToADiagnosisAndRetainsIt() {
    Path file = Sandbox.example("greenhouse").resolve("greenhouse.cw");
    Composite view = Screen.open(file, "Consult");
    Screen.fill(
        view,
        "age_weeks",
        "16",
        "humidity",
        "damp",
        "wilting",
        "severe",
        "leaf_colour",
        "bronze",
        "leaf_spots",
        "specks");
    Screen.fill(
        view,
        "leaf_coating",
        "none",
        "leaf_webbing",
        "yes",
        "leaf_sticky",
        "no",
        "root_colour",
        "white",
        "root_galls",
        "no");
    Screen.fill(
        view,
        "root_smell",
        "earthy",
        "root_moisture",
        "19",
        "fruit_base",
        "sunken",
        "fruit_cracks",
        "none");
    Screen.fill(view, "fruit_shoulder", "bleached", "fruit_fur", "no");
    Ui.click(view, "Diagnose");
    Screen.message(view, "\"damp\" is no value of humidity");
    Screen.fill(view, "humidity", "52");
    Ui.click(view, "Diagnose");
    String answer = Screen.text(view, "chance");
    assertEquals(
        Set.of("BlossomEndRot", "Drought", "SpiderMites", "Sunscald"),
        Set.of(answer.lines().findFirst().orElseThrow().split(", ")));
    assertTrue(answer.contains("Explains leaf_webbing = yes"), answer);
    Ui.screenshot("consult-diagnosis");
    Ui.click(view, "Show every detail");
    Screen.text(view, "Alternatives");
    Ui.click(view, "Show every detail");

    Ui.click(view, "Retain as Case…");
    Shell dialog = Ui.shell("Retain as Case");
    Screen.fill(dialog, "Name of the case", "i001", "therapy", "shade cloth");
    Ui.click(dialog, "Retain");
    Screen.message(dialog, "already a case");
    Ui.screenshot("retain");
    Screen.fill(dialog, "Name of the case", "dry_bench");
    Ui.click(dialog, "Retain");
    assertTrue(Screen.written(file, "case dry_bench").contains("shade cloth"));
    Ui.click(view, "Diagnose");
    Screen.text(view, "dry_bench");
  }

  @Test
  void adaptsASolutionAndDoubtsAnUnknownValue() {
    Composite view = Screen.open(Sandbox.example("bread").resolve("bread.cw"), "Consult");
    Ui.click(view, "Solve");
    Screen.message(view, "The form is empty");
    Screen.fill(
        view, "flour", "white", "leaven", "yeast", "kitchen", "20", "crumb", "gummy", "crust",
        "pale");
    Ui.click(view, "Solve");
    assertTrue(Screen.text(view, "Case ").startsWith("remedy = bake hotter"));
    Ui.screenshot("consult-adaptation");

    Screen.fill(view, "Demands", "kitchen > 1000");
    Ui.click(view, "Solve");
    Screen.text(view, "No case meets \"kitchen > 1000\".");
    Screen.fill(view, "Demands", "");
    Screen.fill(view, "flour", "whtie");
    Ui.click(view, "Solve");
    Screen.message(view, "No case has \"whtie\" as flour");
  }

  @Test
  void retainsANumericSolutionInItsTable() {
    Path file =
        Sandbox.file(
            "rents.csv", "rooms,area,rent\n1,north,400\n2,north,650.5\n3,south,900\n2,south,700\n");
    Composite view = Screen.open(file, "Consult");
    Screen.fill(view, "rooms", "4", "area", "south");
    Ui.click(view, "Solve");
    Screen.text(view, "rent = 900");
    Ui.click(view, "Retain as Case…");
    Shell dialog = Ui.shell("Retain as Case");
    Screen.fill(dialog, "rent", "1150");
    Ui.click(dialog, "Retain");
    assertTrue(Screen.written(file, "1150").endsWith("2,south,700\n4,south,1150\n"));
  }
}
