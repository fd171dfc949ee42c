package org.casewright.workbench.tests.pages;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.FileEdits;
import org.casewright.workbench.kit.PlotCanvas;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.tests.Sandbox;
import org.casewright.workbench.tests.Ui;
import org.eclipse.jface.text.IDocument;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Sandbox.class)
class RulesPageTest {
  private static final String CLASHING =
      """

      rule wet_flour {
        when both have crumb = dry
             flour goes from not wholegrain to wholegrain
        then replace "bake shorter" with "proof longer"
        because "A rival of thirsty_flour."
      }

      rule hot_kitchen {
        when both have crumb = dense
             kitchen goes from < 18 to >= 26
             target has leaven = yeast
        then replace "proof longer" with "proof shorter"
        because "A narrower warm_kitchen."
      }

      test "a wrong expectation" {
        solve flour = white, leaven = yeast, kitchen = 20, crumb = gummy, crust = pale
        expect "add water"
      }
      """;

  @Test
  void showsFlawsEvidenceAndTestsAndFollowsTheFile() {
    Path file = Sandbox.example("bread").resolve("bread.cw");
    Composite view = Screen.open(file, "Rules");
    Ui.tab(view, "Rules");
    DataTable rules = Screen.table(view, "Status");
    assertEquals(
        List.of("warm_kitchen", "sourdough_instead", "thirsty_flour", "pale_crust"),
        Screen.column(rules, "Rule"));

    FileEdits.change(file, text -> text + CLASHING);
    Ui.await("the new rules", () -> rules.rows().size() == 6);
    assertEquals(
        List.of("conflict", "conflict"),
        Screen.column(rules, "Status").stream().limit(4).filter("conflict"::equals).toList());
    assertTrue(Screen.column(rules, "Gain").stream().anyMatch(gain -> gain.startsWith("fixes ")));
    Screen.select(rules, "thirsty_flour");
    assertTrue(Screen.text(view, "Findings").contains("a source with"));
    Ui.find(view, PlotCanvas.class, canvas -> canvas.plot().isPresent());
    Ui.screenshot("rules-conflict");
    Screen.select(rules, "warm_kitchen");
    assertTrue(Screen.text(view, "Covers").contains("hot_kitchen"));
    Ui.tab(view, "Confirming");
    assertTrue(
        Screen.column(Screen.table(view, "Differences"), "Target's solution").stream()
            .allMatch(text -> text.contains("proof shorter")));
    Ui.screenshot("rules-pairs");
    Ui.tab(view, "Details");

    Path csv = file.resolveSibling("rules.csv");
    rules.exportTo(csv);
    assertEquals(7, Screen.written(csv, "Rule,Status").lines().count());

    Ui.tab(view, "Findings");
    assertTrue(
        Screen.column(Screen.table(view, "Kind"), "Kind")
            .containsAll(List.of("test failed", "conflict", "subsumed")));
    Ui.screenshot("rules-findings");
    Ui.tab(view, "Tests");
    assertEquals(List.of("passes", "fails"), Screen.column(Screen.table(view, "Result"), "Result"));
    Screen.message(view, "1 of 2 tests passed");
    Ui.screenshot("rules-tests");
    Ui.tab(view, "Family");
    assertTrue(Screen.column(Screen.table(view, "Role"), "Follows from").contains("warm_kitchen"));
    Ui.screenshot("rules-family");
    Ui.click(view, "Save as New File");
    assertFalse(
        Screen.written(file.resolveSibling("bread-family.cw"), "rule warm_kitchen")
            .contains("rule hot_kitchen"));
    Ui.tab(view, "Gaps");
    assertTrue(Screen.table(view, "Differences").rows().size() > 0);
    Ui.screenshot("rules-gaps");
  }

  @Test
  void addsDisablesAndMendsRules() {
    Path file = Sandbox.example("bread").resolve("bread.cw");
    FileEdits.change(file, text -> text + CLASHING);
    Composite view = Screen.open(file, "Rules");
    DataTable rules = Screen.table(view, "Status");
    Screen.select(rules, "hot_kitchen");
    Ui.click(view, "Delete rule hot_kitchen");
    Ui.await("the fix", () -> rules.rows().size() == 5);
    Screen.select(rules, "wet_flour");
    Ui.screenshot("rules-fix");
    Ui.click(view, "Disable");
    Screen.written(file, "disabled");
    Screen.text(view, "It is disabled");
    assertFalse(Screen.column(rules, "Status").contains("conflict"));

    Screen.select(rules, "pale_crust", "thirsty_flour");
    Spinner priority = Ui.find(view, Spinner.class);
    for (int step : new int[] {2, 3}) {
      priority.setSelection(step);
      priority.notifyListeners(SWT.Selection, new Event());
      assertEquals(3, Screen.written(file, "priority " + step).split("priority " + step).length);
    }

    Ui.click(view, "Add…");
    Shell dialog = Ui.shell("Add a Rule");
    Ui.settle();
    Screen.fill(dialog, "Name", "to rye");
    List<Combo> lists = Ui.all(dialog, Combo.class);
    Ui.choose(lists.get(0), "flour");
    lists.get(2).setText("white");
    lists.get(3).setText("rye");
    lists.get(6).setText("add water");
    Screen.text(dialog, "Gain: ");
    Ui.screenshot("rules-add");
    Ui.click(dialog, "Add Rule");
    assertTrue(
        Screen.written(file, "rule \"to rye\"")
            .endsWith(
                "when flour goes from white to rye\n  then set remedy to \"add water\"\n}\n"));
  }

  @Test
  void composesIntoAnUnsavedEditor() {
    Path file = Sandbox.example("bread").resolve("bread.cw");
    ITextEditor editor =
        WorkspaceFiles.open(file, true).orElseThrow().getAdapter(ITextEditor.class);
    IDocument document = editor.getDocumentProvider().getDocument(editor.getEditorInput());
    document.set(document.get() + "\n// still being typed\n");
    Composite view = Screen.open(file, "Rules");
    Ui.tab(view, "Rules");
    Screen.select(Screen.table(view, "Status"), "warm_kitchen", "sourdough_instead");
    Ui.click(view, "Compose…");
    Shell dialog = Ui.shell("Compose Rules");
    Screen.text(dialog, "feed the starter");
    Ui.screenshot("compose");
    Ui.click(dialog, "Move Down");
    Screen.message(dialog, "do not compose");
    Ui.click(dialog, "Move Up");
    Screen.fill(dialog, "Name", "both");
    Ui.click(dialog, "Add Rule");
    Screen.message(Ui.controlOf(Screen.editor()), "Added both.");
    assertTrue(document.get().contains("// still being typed"));
    assertTrue(document.get().contains("rule both = warm_kitchen then sourdough_instead"));
    Ui.await(
        "the composite",
        () -> Screen.column(Screen.table(view, "Status"), "Origin").contains("composed"));
  }

  @Test
  void acceptsWhatAPatternProposes() {
    Path file = Sandbox.example("breast-cancer").resolve("breast-cancer.cw");
    Composite view = Screen.open(file, "Rules");
    Ui.tab(view, "Rules");
    Screen.table(view, "Status");
    Ui.screenshot("rules");
    Ui.tab(view, "Proposals");
    String name = Screen.column(Screen.table(view, "Pattern"), "Rule").get(0);
    Ui.screenshot("rules-proposals");
    Ui.click(view, "Accept");
    Screen.written(file, "rule " + name);
    Ui.tab(view, "Rules");
    assertTrue(Screen.column(Screen.table(view, "Status"), "Rule").contains(name));
  }

  @Test
  void learnsRulesFromATableAndExportsThem() {
    Path table = Sandbox.example("cabins").resolve("bookings.csv");
    Path file = Sandbox.file("bookings.csv", FileEdits.read(table));
    Composite view = Screen.open(file, "Rules");
    Ui.tab(view, "Rules");
    Screen.text(view, "no rules yet");
    Ui.menu("Cases", "Learn Rules…");
    Shell dialog = Ui.shell("Learn Rules");
    Ui.find(dialog, Spinner.class).setSelection(5);
    Ui.screenshot("learn");
    Ui.click(dialog, "Learn");
    List<String> origins = Screen.column(Screen.table(view, "Status"), "Origin");
    assertEquals(Set.of("learned"), Set.copyOf(origins));
    assertTrue(origins.size() <= 5);
    Screen.select(
        Screen.table(view, "Status"), Screen.column(Screen.table(view, "Status"), "Rule").get(0));
    Ui.find(view, PlotCanvas.class, canvas -> canvas.plot().toString().contains("price by "));
    Ui.screenshot("rules-learned");
    if (System.getProperty("casewright.screenshots") != null) {
      Ui.menu("View", "Switch Light and Dark");
      Ui.screenshot("rules-dark");
      Ui.menu("View", "Switch Light and Dark");
    }

    Path folder = file.resolveSibling("bookings-java");
    Shell wizard = preview();
    DataTable files = Screen.table(wizard, "File");
    assertEquals(Set.of("new"), Set.copyOf(Screen.column(files, "Status")));
    int source =
        IntStream.range(0, files.rows().size())
            .filter(row -> files.rows().text(row, 0).equals("Rules.java"))
            .findFirst()
            .orElseThrow();
    Path generated =
        folder.resolve(files.rows().text(source, 2)).resolve(files.rows().text(source, 0));
    files.select(source);
    Ui.settle();
    String previewed = Screen.text(wizard, "package ");
    Ui.screenshot("export-preview");
    assertFalse(Files.exists(folder));
    Ui.click(wizard, "Finish");
    Shell done = Ui.shell("Exported");
    Ui.screenshot("export-done");
    Ui.click(done, "OK");
    assertEquals(previewed, FileEdits.read(generated));

    // An edit to a generated file is lost only on request.
    String edited = FileEdits.change(generated, text -> text + "// mine\n");
    FileEdits.change(
        file.resolveSibling("bookings.cw"),
        text -> text + "\nrule more { then multiply price by 2 because \"Twice.\" }\n");
    Shell again = preview();
    assertTrue(Screen.column(Screen.table(again, "File"), "Status").contains("edited"));
    assertFalse(
        Ui.find(again, Button.class, button -> Ui.plain(button.getText()).equals("Finish"))
            .isEnabled());
    assertEquals(edited, FileEdits.read(generated));
    Ui.screenshot("export-edited");
    Ui.click(again, "Replace the files that were edited since the last export");
    Ui.click(again, "Finish");
    Ui.click(Ui.shell("Exported"), "OK");
    assertFalse(FileEdits.read(generated).contains("// mine"));
  }

  private static Shell preview() {
    Ui.menu("File", "Export…");
    Shell wizard = Ui.shell("Export");
    Ui.screenshot("export-target");
    Ui.click(wizard, "Next >");
    return wizard;
  }
}
