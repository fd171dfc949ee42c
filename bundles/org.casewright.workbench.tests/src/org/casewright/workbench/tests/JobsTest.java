package org.casewright.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.casewright.checking.gain.HeldOutAnswers;
import org.casewright.runtime.Progress;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.FileEdits;
import org.casewright.workbench.kit.Projects;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.mining.MiningEditor;
import org.casewright.workbench.pages.DomainEditor;
import org.casewright.workbench.tests.pages.Screen;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Three whole jobs through real widgets, each from a bare table and without typing in Source. */
@ExtendWith(Sandbox.class)
class JobsTest {
  @Test
  void pricesCars(@TempDir Path classes) throws IOException {
    Path table = Sandbox.file("cars.csv", InventedCars.untidy(150));
    Path file = table.resolveSibling("cars.cw");
    Composite overview = Screen.open(table, "Overview");
    DomainEditor editor = Screen.editor();
    Ui.click(overview, "Confirm the Solution");
    Screen.written(file, "solution price");

    Ui.click(overview, "Show the Findings");
    Composite cases = Screen.page(editor, "Cases");
    Screen.select(Screen.table(cases, "Evidence"), "rare spelling", "duplicate");
    Ui.screenshot("job-cars-clean");
    Ui.click(cases, "Fix");
    assertTrue(Screen.written(file, "to fuel = diesel").contains("set-aside"));
    Screen.select(Screen.table(cases, "Evidence"), "outlier");
    Ui.click(cases, "Set Aside…");
    Shell reason = Ui.shell("Set Aside");
    Screen.fill(reason, "Reason", "Its age is not known.");
    Ui.click(reason, "Set Aside");
    Screen.written(file, "set-aside case12");

    Composite attributes = Screen.page(editor, "Attributes");
    Screen.select(Screen.table(attributes, "Role"), "colour");
    Ui.choose(Ui.after(attributes, "Role", Combo.class), "shown only");
    Screen.message(attributes, " → ");
    Screen.select(Screen.table(attributes, "Role"), "age");
    Screen.enter(attributes, "Weight", "4");
    Screen.written(file, "weight 4");
    Ui.screenshot("job-cars-tune");

    Ui.menu("File", "Save");
    MiningEditor mining = Reviews.mine(file);
    double unadapted = Reviews.error(mining);
    Reviews.accept(mining, 0, "best_row", "Every dealer knows it.", "cars.cw");
    Ui.await("the gain", () -> Reviews.error(mining) < unadapted);
    Ui.screenshot("job-cars-review");
    Ui.menu("File", "Save");
    assertTrue(Files.readString(table.resolveSibling("cars.verdicts")).contains("rule best_row"));
    Widgets.page().activate(editor);
    assertEquals(
        List.of("best_row"),
        Screen.column(Screen.table(Screen.page(editor, "Rules"), "Status"), "Rule"));

    Composite evaluate = Screen.page(editor, "Evaluate");
    Ui.click(evaluate, "Evaluate");
    Ui.tab(evaluate, "Answers");
    Screen.table(evaluate, "truth");
    Ui.click(evaluate, "Open in Consult");
    Composite consult = Screen.page(editor, "Consult");
    Screen.text(consult, "The true solution");
    Ui.screenshot("job-cars-consult");
    Ui.click(consult, "This Is Wrong…");
    Shell repair = Ui.shell("This Is Wrong");
    Screen.table(repair, "Effect");
    Ui.screenshot("job-cars-repair");
    Ui.click(repair, "Accept Rule");
    Screen.text(consult, "The answer is right.");
    assertEquals(2, editor.session().domain().orElseThrow().knowledge().rules().size());

    Ui.menu("File", "Export…");
    Shell wizard = Ui.shell("Export");
    Ui.click(wizard, "Next >");
    Ui.find(wizard, DataTable.class, files -> files.rows().size() > 0);
    Ui.click(wizard, "Finish");
    Ui.click(Ui.shell("Exported"), "OK");
    assertCompiles(table.resolveSibling("cars-java/src/main"), "Every dealer knows it.", classes);
  }

  @Test
  void setsUpPartitionsAndDiagnosesByQuestions() throws IOException {
    Path table = copyOf("greenhouse/inspections.csv");
    Composite attributes = Screen.open(table, "Attributes");
    DomainEditor editor = Screen.editor();
    DataTable columns = Screen.table(attributes, "Role");
    Screen.select(columns, "faults");
    Ui.choose(Ui.after(attributes, "Role", Combo.class), "solution");
    Ui.settle();
    Screen.select(columns, "therapy", "prognosis");
    Ui.choose(Ui.after(attributes, "Role", Combo.class), "shown only");

    Ui.click(Screen.page(editor, "Overview"), "Set Up Partitions");
    Composite partitions = Screen.page(editor, "Partitions");
    Ui.click(partitions, "Learn Partitions");
    Screen.tick(partitions, "Finding", "humidity");
    assertTrue(editor.session().domain().orElseThrow().knowledge().partitions().size() > 1);
    Ui.screenshot("job-plants-partitions");

    // The plant has spider mites, which show as webbing and specks on bronze leaves.
    Map<String, String> plant =
        Map.of("leaf_webbing", "yes", "leaf_spots", "specks", "leaf_colour", "bronze");
    Composite consult = Screen.page(editor, "Consult");
    Label title = Ui.find(consult, Label.class, one -> one.getText().startsWith("Next question"));
    for (int asked = 0; asked < 16 && !isDiagnosed(consult, "SpiderMites"); asked++) {
      String question = title.getText();
      Ui.click(
          consult, plant.getOrDefault(question.substring(question.lastIndexOf(' ') + 1), "Skip"));
      Ui.await("another question", () -> !title.getText().equals(question));
      Ui.settle();
    }
    Ui.screenshot("job-plants-questions");
    assertTrue(isDiagnosed(consult, "SpiderMites"));
  }

  @Test
  void matchesHelpDeskTickets() throws IOException {
    Path table = copyOf("helpdesk/tickets.csv");
    Composite overview = Screen.open(table, "Overview");
    DomainEditor editor = Screen.editor();
    double unlearned = heldOutError(editor);
    Ui.click(overview, "Confirm the Solution");
    Ui.click(overview, "Learn Rules…");
    Ui.click(Ui.shell("Learn Rules"), "Learn");
    Screen.written(table.resolveSibling("tickets.cw"), "learned");
    assertTrue(heldOutError(editor) < unlearned);
    Screen.page(editor, "Overview");
    Ui.screenshot("job-tickets-learned");

    Composite consult = Screen.page(editor, "Consult");
    Screen.fill(consult, "description", "the printer prints faint pages with stripes");
    Screen.text(consult, "replace toner");
    Ui.screenshot("job-tickets-consult");
    Ui.click(consult, "Save as Test…");
    Ui.click(Ui.shell("Save as Test"), "Save Test");
    Screen.message(Widgets.shell(), "which passes");
    Ui.menu("File", "Save");
    assertFalse(editor.isDirty());
    assertTrue(Files.readString(table.resolveSibling("tickets.cw")).contains("replace toner"));
  }

  private static double heldOutError(DomainEditor editor) {
    return HeldOutAnswers.of(editor.session().domain().orElseThrow(), Progress.NONE).error();
  }

  private static boolean isDiagnosed(Composite consult, String diagnosis) {
    return Ui.all(consult, StyledText.class).stream()
        .anyMatch(text -> text.getText().startsWith(diagnosis + "\n"));
  }

  private static Path copyOf(String example) throws IOException {
    Path original = Projects.examplesFolder().resolve(example);
    return Sandbox.file(original.getFileName().toString(), Files.readString(original));
  }

  private static void assertCompiles(Path folder, String mentioned, Path classes)
      throws IOException {
    List<Path> sources;
    try (Stream<Path> files = Files.walk(folder)) {
      sources = files.filter(file -> file.toString().endsWith(".java")).toList();
    }
    assertTrue(sources.stream().map(FileEdits::read).anyMatch(text -> text.contains(mentioned)));
    String[] arguments =
        Stream.concat(Stream.of("-d", classes.toString()), sources.stream().map(Path::toString))
            .toArray(String[]::new);
    assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments));
  }
}
