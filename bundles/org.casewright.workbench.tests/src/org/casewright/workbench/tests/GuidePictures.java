package org.casewright.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.Projects;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.mining.MiningEditor;
import org.casewright.workbench.pages.DomainEditor;
import org.casewright.workbench.pages.cases.CaseGrid;
import org.casewright.workbench.pages.consult.ConsultPage;
import org.casewright.workbench.tests.pages.Screen;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Follows the window's steps of each page in {@code docs/guides}, and takes the pictures. Only
 * {@code releng/screenshots} runs it.
 */
@ExtendWith(Sandbox.class)
class GuidePictures {
  @BeforeEach
  void clearASmallScreen() {
    // The window opens any file on its command line, and the test runner's settings stand there.
    Widgets.page().closeAllEditors(false);
    Widgets.shell().setMaximized(false);
    Widgets.shell().setBounds(0, 0, 1366, 768);
    // In the middle of the screen, the pointer would bring up a tip.
    Widgets.shell().getDisplay().setCursorLocation(0, 767);
  }

  @Test
  void firstRules() {
    MiningEditor mining = importLoaves("");
    Path file = minedFile(mining);
    Ui.screenshot("review");
    Ui.select(Reviews.list(mining).table(), 0);
    Ui.clickTool(Ui.controlOf(mining), "Accept");
    Ui.click(Ui.shell("Accept as a Rule"), "Add to loaves.cw");
    Screen.message(Ui.controlOf(mining), "with 1 rule");
    acceptTheBest(mining);

    Composite rules = Screen.open(file, "Rules");
    Screen.select(Screen.table(rules, "Status"), "remedy_feed_the_starter_by_crumb");
    Ui.screenshot("first-rules");
    Ui.click(rules, "Disable");
    Ui.settle();
    Ui.menu("File", "Save");

    Composite consult = page("Consult");
    Screen.fill(consult, "flour", "white", "leaven", "yeast", "kitchen", "21");
    Screen.fill(consult, "crumb", "dense", "crust", "golden");
    Screen.text(consult, "remedy = proof longer");
    Ui.screenshot("first-consult");

    Composite evaluate = page("Evaluate");
    Ui.click(evaluate, "Evaluate");
    Screen.text(evaluate, "the rules lower");
  }

  @Test
  void ontology() {
    MiningEditor mining =
        importLoaves(Projects.examplesFolder().resolve("bread/flours.omn").toString());
    Path file = minedFile(mining);
    acceptTheBest(mining);
    Composite concepts = Screen.open(file, "Concepts");
    Tree tree = Ui.find(concepts, Tree.class);
    Event click = new Event();
    click.item =
        Stream.of(tree.getItems())
            .filter(item -> item.getText().equals("wholegrain"))
            .findFirst()
            .orElseThrow();
    tree.setSelection((TreeItem) click.item);
    tree.notifyListeners(SWT.Selection, click);
    Screen.table(concepts, "Case");
    Ui.screenshot("ontology-concepts");

    Composite consult = page("Consult");
    Screen.fill(consult, "flour", "graham", "leaven", "yeast", "kitchen", "24");
    Screen.fill(consult, "crumb", "dry", "crust", "golden");
    Screen.text(consult, "remedy = add water");

    openExample("Breast cancer");
    Composite cases = page("Cases");
    Ui.find(cases, CaseGrid.class).select("c33", Optional.empty());
    Ui.tab(cases, "Properties");
    DataTable properties = Screen.table(cases, "Property");
    Ui.select(properties.table(), Screen.column(properties, "Property").indexOf("HighRiskPatient"));
    Screen.text(cases, "It follows by these axioms");
    Ui.screenshot("ontology-properties");
  }

  @Test
  void diagnosis() {
    Path file = openExample("Greenhouse");
    Composite consult = page("Consult");
    Screen.editor().turnTo(ConsultPage.class).loadQueries(file.resolveSibling("queries.csv"));
    DataTable queries = Screen.table(consult, "Query");
    Screen.select(queries, "dry_bench");
    Screen.text(consult, "SpiderMites, chance");
    Ui.screenshot("diagnosis-answer");
    Screen.select(queries, "photo_only");
    Screen.message(consult, "Next question");

    page("Partitions");
    Ui.screenshot("diagnosis-partitions");

    Composite evaluate = page("Evaluate");
    Ui.find(evaluate, Spinner.class).setSelection(3);
    Ui.click(evaluate, "Evaluate");
    Screen.table(evaluate, "strategy");

    page("Consult");
    Screen.select(queries, "odd_smell");
    Ui.click(consult, "Show every detail");
    Screen.text(consult, "RootRot");
    Ui.click(consult, "Retain as Case…");
    Shell dialog = Ui.shell("Retain as Case");
    Screen.fill(dialog, "faults", "EarlyBlight; RootRot");
    Ui.click(dialog, "Retain");
    Screen.written(file, "case ");
    Ui.menu("File", "Save");
  }

  @Test
  void production() {
    openExample("Bread");
    Composite consult = page("Consult");
    Screen.fill(consult, "flour", "white", "leaven", "yeast", "kitchen", "22");
    Screen.fill(consult, "crumb", "dense", "crust", "dark");
    Screen.text(consult, "remedy = proof shorter");
    Ui.click(consult, "Save as Test…");
    Shell dialog = Ui.shell("Save as Test");
    Screen.fill(dialog, "Name of the test", "a warm kitchen");
    Ui.click(dialog, "Save Test");
    Screen.message(Widgets.shell(), "which passes");
    Ui.menu("File", "Save");
    Composite rules = page("Rules");
    Ui.tab(rules, "Tests");
    Screen.select(Screen.table(rules, "Test"), "a warm kitchen");
    Ui.screenshot("production-tests");

    finish(previewExport("Rule book"));
    Shell wizard = previewExport("Java library");
    Screen.select(Screen.table(wizard, "File"), "Rules.java");
    StyledText code = Ui.find(wizard, StyledText.class, text -> text.getText().contains("named("));
    code.setTopIndex(code.getLineAtOffset(code.getText().indexOf("named(")) - 2);
    Ui.screenshot("production-export", wizard);
    finish(wizard);
  }

  @Test
  void upkeep() {
    Path file = openExample("Cabins").resolveSibling("bookings.cw");
    learn();
    Screen.written(file, "rule price_by_nights");
    Ui.menu("File", "Save");
    Composite evaluate = page("Evaluate");
    Ui.click(evaluate, "Evaluate");
    Screen.text(evaluate, "300 cases");

    Composite cases = page("Cases");
    CaseGrid grid = Ui.find(cases, CaseGrid.class);
    Clipboard clipboard = new Clipboard(grid.getDisplay());
    String bookings =
        "lakes\tspring\t3\t4\tyes\t420\ncoast\tautumn\t444\t6\tno\t640\nlakes\twinter\t2\t3\tno\t240\n";
    clipboard.setContents(new Object[] {bookings}, new Transfer[] {TextTransfer.getInstance()});
    grid.select("case301", Optional.empty());
    grid.paste();
    Screen.written(file, "guests = 444");
    clipboard.dispose();
    Ui.tab(cases, "Findings");
    Ui.await(
        "the outlier",
        () -> Screen.column(Screen.table(cases, "Evidence"), "Finding").contains("outlier"));
    Screen.select(Screen.table(cases, "Evidence"), "outlier");
    Ui.screenshot("upkeep-typo");
    Ui.press(grid, '4');
    Text cell = Ui.find(grid, Text.class);
    cell.setText("4");
    Ui.press(cell, SWT.CR);
    Ui.settle();

    Composite consult = page("Consult");
    Screen.fill(consult, "region", "coast", "season", "spring", "guests", "2");
    Screen.fill(consult, "nights", "28", "sauna", "no");
    Screen.text(consult, "price = 11");
    Ui.click(consult, "This Is Wrong…");
    Shell dialog = Ui.shell("This Is Wrong");
    Screen.fill(dialog, "price", "1200");
    Ui.click(dialog, "Propose Rules");
    Ui.screenshot("upkeep-wrong", dialog);
    Ui.click(dialog, "Accept Rule");
    Screen.written(file, "test ");

    learn();
    Screen.message(Widgets.shell(), "Kept 6 learned rules");
    Ui.menu("File", "Save");
    page("Evaluate");
    Ui.click(evaluate, "Compare");
    assertTrue(Screen.text(evaluate, "3 cases added").contains("1 rule added"));
    Ui.screenshot("upkeep-compare");
    finish(previewExport("Java library"));
  }

  private static MiningEditor importLoaves(String ontology) {
    Ui.menu("File", "Import a Table…");
    Shell wizard = Ui.shell("Import a Table");
    String table = Projects.examplesFolder().resolve("bread/loaves.csv").toString();
    Screen.fill(wizard, "Table", table, "Ontology", ontology);
    Screen.table(wizard, "kitchen");
    Ui.click(wizard, "Next >");
    Ui.settle();
    Ui.click(wizard, "Finish");
    awaitEditor("loaves.cw");
    Ui.menu("Cases", "Mine");
    return Reviews.awaitReview();
  }

  private static Path openExample(String title) {
    Ui.menu("Help", "Welcome");
    Ui.click(Widgets.shell(), title);
    return awaitEditor(title);
  }

  private static Path awaitEditor(String what) {
    Ui.await(what, () -> Widgets.page().getActiveEditor() instanceof DomainEditor);
    Ui.settle();
    return Screen.editor().session().file();
  }

  private static Path minedFile(MiningEditor editor) {
    return editor.review().orElseThrow().run().source().file();
  }

  private static void acceptTheBest(MiningEditor mining) {
    Ui.settle();
    Ui.clickTool(Ui.controlOf(mining), "Accept Best");
    Ui.click(Ui.shell("Accept as Rules"), "Add to loaves.cw");
    Screen.message(Ui.controlOf(mining), "Nothing more is to be gained");
    Ui.menu("File", "Save");
  }

  private static Composite page(String title) {
    return Screen.page(Screen.editor(), title);
  }

  private static void learn() {
    Ui.menu("Cases", "Learn Rules…");
    Ui.click(Ui.shell("Learn Rules"), "Learn");
    Ui.settle();
  }

  private static Shell previewExport(String target) {
    Ui.menu("File", "Export…");
    Shell wizard = Ui.shell("Export");
    if (!Ui.find(wizard, Button.class, one -> one.getText().equals(target)).getSelection()) {
      Ui.click(wizard, target);
    }
    Ui.click(wizard, "Next >");
    Screen.table(wizard, "File");
    return wizard;
  }

  private static void finish(Shell wizard) {
    Ui.click(wizard, "Finish");
    Ui.click(Ui.shell("Exported"), "OK");
  }
}
