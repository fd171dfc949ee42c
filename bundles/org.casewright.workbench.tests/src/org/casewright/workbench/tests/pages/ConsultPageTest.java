package org.casewright.workbench.tests.pages;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.casewright.runtime.diagnosis.prepared.PreparedKnowledge;
import org.casewright.workbench.kit.FileEdits;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.consult.ConsultPage;
import org.casewright.workbench.tests.Sandbox;
import org.casewright.workbench.tests.Ui;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Sandbox.class)
class ConsultPageTest {
  /** A lift adds 200, and a room 250. */
  private static final String RENTS =
      """
      id,rooms,lift,rent
      a,1,no,400
      b,2,no,650
      c,3,no,900
      d,4,no,1150
      e,1,yes,600
      f,2,yes,850
      """;

  @Test
  void diagnosesByQuestionsAndKeepsTheForm() {
    Path file = plants();
    Composite page = Screen.open(file, "Consult");
    for (int asked = 0; asked < 2; asked++) {
      Label title = Ui.find(page, Label.class, one -> one.getText().startsWith("Next question"));
      String question = title.getText();
      Ui.screenshot("consult-question");
      Ui.click(page, question.endsWith("webs") ? "yes" : "no");
      Ui.await("another question", () -> !title.getText().equals(question));
    }
    assertTrue(Screen.text(page, "Mites, chance").startsWith("Mites\n"));

    Ui.click(page, "Clear");
    Screen.fill(page, "smell", "yes");
    Ui.click(page, "All others normal");
    assertEquals("[30, 60]", Ui.after(page, "moisture", Text.class).getText());
    Screen.fill(page, "Threshold", "2");
    Screen.text(page, "from 0 to 1");
    Screen.fill(page, "Threshold", "0.1");
    assertTrue(Screen.text(page, "Rot, chance").startsWith("Rot\n"));
    Ui.click(page, "Save as Test…");
    Ui.click(Ui.shell("Save as Test"), "Save Test");
    Screen.message(Widgets.shell(), "Added the test \"query\", which passes.");
    assertTrue(Screen.written(file, "expect").contains("  diagnose webs = no, smell = yes"));

    Widgets.page().closeAllEditors(false);
    Composite again = Screen.open(file, "Consult");
    Screen.text(again, "Rot, chance");
    assertEquals("0.1", Ui.after(again, "Threshold", Text.class).getText());
    Ui.click(again, "All others normal");
    assertEquals("", Ui.after(again, "webs", Combo.class).getText());
    assertEquals("yes", Ui.after(again, "smell", Combo.class).getText());
  }

  @Test
  void theExportTakesTheSameOptions() throws IOException {
    Path file = plants();
    Screen.open(file, "Consult");
    Ui.menu("File", "Export…");
    Shell wizard = Ui.shell("Export");
    Button next = Ui.find(wizard, Button.class, one -> Ui.plain(one.getText()).equals("Next >"));
    Screen.fill(wizard, "Threshold", "2");
    assertFalse(next.isEnabled());
    Screen.fill(wizard, "Threshold", "0,4375");
    Ui.screenshot("export-diagnosis");
    Ui.click(wizard, "Next >");
    Screen.table(wizard, "File");
    Ui.click(wizard, "Finish");
    Ui.click(Ui.shell("Exported"), "OK");
    Path prepared = file.resolveSibling("plants-java/src/main/resources/cbr/plants/diagnosis.bin");
    assertEquals(
        0.4375, PreparedKnowledge.of(Files.readAllBytes(prepared)).tuning().settings().threshold());
  }

  @Test
  void retainsATypedCorrectionThroughTheText() {
    Path table = Sandbox.file("rents.csv", RENTS);
    Composite page = Screen.open(table, "Consult");
    Screen.fill(page, "rooms", "many");
    Screen.text(page, "\"many\" is no value of rooms");
    Screen.fill(page, "rooms", "5", "lift", "no", "Demands", "rent < 10");
    Screen.text(page, "No case meets \"rent < 10\".");
    Screen.fill(page, "Demands", "");
    Screen.text(page, "rent = 1150");

    Ui.click(page, "Retain as Case…");
    Shell dialog = Ui.shell("Retain as Case");
    Text rent = Ui.after(dialog, "rent", Text.class);
    Ui.await("the focus in the solution", rent::isFocusControl);
    rent.insert("1400");
    Screen.fill(dialog, "Name of the case", "a");
    Ui.click(dialog, "Retain");
    Screen.message(dialog, "already a case");
    Ui.screenshot("consult-retain");
    Screen.fill(dialog, "Name of the case", "loft");
    Ui.click(dialog, "Retain");

    assertTrue(
        Screen.written(table.resolveSibling("rents.cw"), "case loft")
            .contains("solution rent = 1400\n"));
    assertEquals(RENTS, FileEdits.read(table));
    Screen.text(page, "rent = 1400");
  }

  @Test
  void stepsToAWrongQueryAndCorrectsItByARule() {
    Sandbox.file("rents.csv", RENTS);
    Path file = Sandbox.file("rents.cw", "cases from \"rents.csv\" solution rent\n");
    Composite page = Screen.open(file, "Consult");
    consult().loadQueries(Sandbox.file("let.csv", "id,rooms,lift,rent\nx,2,no,650\ny,5,no,1400\n"));
    Screen.message(page, "2 queries, 1 right");
    Screen.text(page, "The answer is right.");
    Screen.select(Screen.table(page, "Result"), "y");
    Screen.text(page, "The true solution: 1400");

    Ui.click(page, "This Is Wrong…");
    Shell dialog = Ui.shell("This Is Wrong");
    assertFalse(Screen.column(Screen.table(dialog, "Effect"), "Case").isEmpty());
    Screen.fill(dialog, "Because", "Rooms cost.");
    Ui.screenshot("consult-wrong");
    Ui.click(dialog, "Accept Rule");

    assertTrue(Screen.written(file, "test \"corrected_y\"").contains("because \"Rooms cost.\""));
    Screen.message(page, "2 queries, 2 right");
    Screen.text(page, "Rules that fired");
    Ui.screenshot("consult-queries");
  }

  @Test
  void answersAHeldOutCaseFromTheOthers() {
    Composite page = Screen.open(Sandbox.file("rents.csv", RENTS + "g,4,no,1190\n"), "Consult");
    consult().putHeldOut("d");
    Screen.message(page, "The case d is left out, with 1 more of the same problem.");
    assertTrue(Screen.text(page, "The true solution: 1150").startsWith("rent = 900"));
    Ui.screenshot("consult-held-out");

    Ui.click(page, "This Is Wrong…");
    Shell dialog = Ui.shell("This Is Wrong");
    assertEquals("1150", Ui.after(dialog, "rent", Text.class).getText());
    Ui.click(dialog, "Accept Rule");
    Screen.text(page, "The answer is right.");

    Ui.click(page, "Put Back");
    Screen.text(page, "rent = 1170");
  }

  private static ConsultPage consult() {
    return Screen.editor().turnTo(ConsultPage.class);
  }

  /** Webs show mites, and a smell shows rot. */
  private static Path plants() {
    StringBuilder rows = new StringBuilder("webs,smell,moisture,faults\n");
    List<String> kinds =
        List.of("no,no,%d,{}", "yes,no,%d,Mites", "no,yes,%d,Rot", "yes,yes,%d,Mites;Rot");
    for (int row = 0; row < 40; row++) {
      rows.append(kinds.get(row % 4).formatted(25 + row)).append('\n');
    }
    Sandbox.file("plants.csv", rows.toString());
    return Sandbox.file(
        "plants.cw",
        """
        attribute webs: symbol normal no
        attribute moisture: number normal [30, 60]
        cases from "plants.csv" solution faults
        partition leaves { diagnoses Mites findings webs }
        partition roots { diagnoses Rot findings smell, moisture }
        """);
  }
}
