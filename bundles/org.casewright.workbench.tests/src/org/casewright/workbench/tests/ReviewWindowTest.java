package org.casewright.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.casewright.discovery.accept.Standing;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.mine.MiningPipeline;
import org.casewright.discovery.review.RowFilter;
import org.casewright.discovery.review.RowOrder;
import org.casewright.discovery.settings.MinSupport;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.discovery.settings.Step;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.dsl.Domains;
import org.casewright.model.Review;
import org.casewright.model.RunFile;
import org.casewright.model.run.Decision;
import org.casewright.model.run.Run;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Rule;
import org.casewright.tables.Tables;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.FileEdits;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.mining.MiningEditor;
import org.casewright.workbench.session.Journal;
import org.casewright.workbench.session.ReviewSession;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** From a bare table to verdicts and rules. */
@ExtendWith(Sandbox.class)
class ReviewWindowTest {
  private static Path loaves() {
    return Sandbox.bareTable("bread", "loaves.csv");
  }

  private static Domain open(Path file) {
    return Domains.open(CaseSource.of(file), Progress.NONE);
  }

  private static List<String> ruleNames(Path file) {
    return open(file).knowledge().rules().stream().map(Rule::name).toList();
  }

  private static Optional<Decision> decision(MiningEditor editor, int row) {
    return editor.review().orElseThrow().decision(row);
  }

  @Test
  void acceptingFromABareTableWritesARuleWithItsCutsAndCanBeUndone() throws IOException {
    Path table = loaves();
    String before = Files.readString(table);
    MiningEditor editor = Reviews.mine(table);
    Reviews.accept(editor, 0, "first", "The baker says so.", "loaves.cw");

    Path rules = table.resolveSibling("loaves.cw");
    assertEquals("The baker says so.", open(rules).knowledge().rules().get(0).explanation());
    assertEquals(
        editor.review().orElseThrow().run().settings().cuts().get("kitchen"),
        open(rules).vocabulary().attribute("kitchen").cuts());
    assertEquals(1, Widgets.page().getEditorReferences().length, "the review keeps its room");
    assertEquals(before, Files.readString(table));

    Ui.menu("Edit", "Undo Accept");
    Ui.settle();
    assertEquals(List.of(), ruleNames(rules));
    assertFalse(editor.isDirty());
    Ui.menu("Edit", "Redo Accept");
    Ui.settle();
    assertEquals(List.of("first"), ruleNames(rules));
    assertEquals(Optional.of(Decision.ACCEPTED), decision(editor, 0));

    Reviews.acceptAll(editor, "loaves.cw", 0, 1, Reviews.position(editor, 0));
    assertEquals(3, ruleNames(rules).size(), "the first is not written twice");
  }

  @Test
  void acceptingIntoAnExistingFileWritesDownTheChosenCutsOnce() {
    Path rules = loaves().resolveSibling("plain.cw");
    FileEdits.change(rules, text -> "domain plain\ncases from \"loaves.csv\" solution remedy\n");
    MiningEditor editor = Reviews.mine(rules);
    Reviews.acceptAll(editor, "plain.cw", 0, 1);
    Reviews.acceptAll(editor, "plain.cw", 2, 3);
    assertEquals(
        editor.review().orElseThrow().run().settings().cuts().get("kitchen"),
        open(rules).vocabulary().attribute("kitchen").cuts());
    assertEquals(1, FileEdits.read(rules).lines().filter(line -> line.contains("cut at")).count());
    assertTrue(
        Ui.all(Ui.controlOf(editor), Banner.class).stream()
            .noneMatch(banner -> banner.message().contains("stale")));
    assertEquals(List.of(), RunFile.read(rules.resolveSibling("plain.fci")).changedInputs());
    Ui.menu("Edit", "Undo Accept");
    Ui.settle();
    assertEquals(List.of(), RunFile.read(rules.resolveSibling("plain.fci")).changedInputs());
  }

  @Test
  void acceptingKeepsWhatIsTypedInTheEditor() throws IOException {
    Path rules = Sandbox.example("bread").resolve("bread.cw");
    String saved = Files.readString(rules);
    MiningEditor editor = Reviews.mine(rules.resolveSibling("loaves.csv"));
    IDocument document = Reviews.type(rules, text -> "// Not saved yet.\n" + text);
    Widgets.page().activate(editor);
    Reviews.accept(editor, 3, "warm_kitchen", "The name is taken.", "bread.cw");

    assertTrue(document.get().startsWith("// Not saved yet.\n" + saved));
    assertTrue(document.get().contains("rule warm_kitchen_2"), document.get());
    assertEquals(saved, Files.readString(rules));
    assertEquals(Standing.PRESENT, editor.ranking().orElseThrow().gains().rating(3).standing());
  }

  @Test
  void undoingAnAcceptTakesTheRuleAndTheVerdictTogetherOrNeither() {
    Path rules = loaves().resolveSibling("loaves.cw");
    MiningEditor editor = Reviews.mine(loaves());
    Composite root = Ui.controlOf(editor);
    Reviews.accept(editor, 0, "first", "The baker says so.", "loaves.cw");

    Reviews.type(rules, text -> text + "rule {");
    Widgets.page().activate(editor);
    Ui.menu("Edit", "Undo Accept");
    Ui.settle();
    assertEquals(Optional.of(Decision.ACCEPTED), decision(editor, 0));

    IDocument document =
        Reviews.type(
            rules,
            text ->
                "// Mine.\n"
                    + text.substring(0, text.length() - "rule {".length())
                        .replace("baker", "miller"));
    Widgets.page().activate(editor);
    Ui.menu("Edit", "Undo Accept");
    Reviews.awaitMessage(root, "Nothing was undone");
    assertEquals(Optional.of(Decision.ACCEPTED), decision(editor, 0));
    Ui.click(root, "Remove It and Undo");
    Ui.settle();
    assertEquals(Optional.empty(), decision(editor, 0));
    assertEquals(List.of(), ruleNames(rules));
    assertTrue(document.get().startsWith("// Mine.") && !document.get().contains("rule first"));

    Ui.menu("Edit", "Redo Accept");
    Ui.settle();
    assertEquals(Optional.of(Decision.ACCEPTED), decision(editor, 0));
    assertTrue(document.get().contains("The miller says so."));
    Widgets.page().saveAllEditors(false);
    assertEquals(List.of("first"), ruleNames(rules));

    Reviews.type(rules, text -> text.replace("rule first", "rule mine").replace("miller", "cook"));
    Widgets.page().activate(editor);
    Ui.menu("Edit", "Undo Accept");
    Reviews.awaitMessage(root, "no longer has");
    assertEquals(Optional.of(Decision.ACCEPTED), decision(editor, 0));
  }

  @Test
  void theEditorReplacesItsFileInsteadOfWritingIntoIt(@TempDir Path outside) throws IOException {
    Path rules = Sandbox.example("bread").resolve("bread.cw");
    saveTwiceAndUndo(rules);
    saveTwiceAndUndo(Files.writeString(outside.resolve("other.cw"), "domain other\n"));
  }

  private static void saveTwiceAndUndo(Path rules) throws IOException {
    String before = Files.readString(rules);
    // A reader keeps the file that it has opened.
    InputStream earlierReader = Files.newInputStream(rules);
    ITextEditor text = WorkspaceFiles.open(rules, true).orElseThrow().getAdapter(ITextEditor.class);
    IDocument document = text.getDocumentProvider().getDocument(text.getEditorInput());
    for (String typed : List.of(before + "// Größe\n", before + "// Second\n")) {
      document.set(typed);
      text.selectAndReveal(3, 0);
      Ui.menu("File", "Save");
      Ui.settle();
      assertEquals(typed, Files.readString(rules));
      assertFalse(text.isDirty());
      assertEquals(3, ((ITextSelection) text.getSelectionProvider().getSelection()).getOffset());
    }
    try (earlierReader) {
      assertEquals(before, new String(earlierReader.readAllBytes(), StandardCharsets.UTF_8));
    }
    text.getAdapter(ITextOperationTarget.class).doOperation(ITextOperationTarget.UNDO);
    assertEquals("// Größe\n", document.get().substring(before.length()));
    assertTrue(text.isDirty());
  }

  @Test
  void verdictsAreSavedAndSurviveMiningChangedCases() throws IOException {
    Path table = loaves();
    MiningEditor editor = Reviews.mine(table);
    Composite root = Ui.controlOf(editor);
    Ui.after(root, "Reason", Text.class).setText("Too vague.");
    Ui.press(Reviews.list(editor).table(), 'r');
    Ui.settle();
    assertArrayEquals(new int[] {1}, Reviews.list(editor).selection());
    Reviews.decide(editor, 'p', 2, 3);
    Ui.menu("File", "Save");
    List<String> lines = Files.readAllLines(table.resolveSibling("loaves.verdicts"));
    assertEquals(3, lines.size());
    assertEquals(1, lines.stream().filter(line -> line.endsWith("\trejected\tToo vague.")).count());

    Ui.choose(Ui.find(root, Combo.class), "Postponed");
    Ui.settle();
    assertArrayEquals(new int[] {2, 3}, Reviews.list(editor).arranged());
    Path csv = table.resolveSibling("postponed.csv");
    Reviews.list(editor).exportTo(csv);
    Ui.settle();
    assertEquals(
        2, Files.readAllLines(csv).stream().filter(line -> line.endsWith(",postponed,")).count());

    Files.writeString(table, "X1,rye,yeast,20,dry,golden,add water\n", StandardOpenOption.APPEND);
    WorkspaceFiles.refresh(table);
    Reviews.awaitMessage(root, "stale");
    Ui.screenshot("stale");
    Ui.click(root, "Mine Again");
    Reviews.awaitMessage(root, " gone");
    assertEquals(3, editor.review().orElseThrow().verdicts().size());
    assertEquals(List.of(), RunFile.read(table.resolveSibling("loaves.fci")).changedInputs());
  }

  @Test
  void thePropertiesViewShowsTheItemsAndEditsAReasonUndoably() {
    MiningEditor editor = Reviews.mine(loaves());
    Reviews.accept(editor, 0, "first", "The baker says so.", "loaves.cw");
    Tree sheet = Ui.find(Ui.controlOf(Ui.showView(IPageLayout.ID_PROP_SHEET)), Tree.class);
    Widgets.page().activate(editor);
    Reviews.list(editor).select(0);
    Ui.await("the verdict's properties", () -> properties(sheet).containsKey("Rule"));
    Review review = editor.review().orElseThrow();
    Map<String, TreeItem> shown = properties(sheet);
    assertEquals("first in loaves.cw", shown.get("Rule").getText(1));
    assertEquals("accepted", shown.get("Decision").getText(1));
    review
        .itemset(0)
        .getItems()
        .forEach(
            item ->
                assertTrue(
                    shown
                        .get(item.getProperty().getLabel())
                        .getText(1)
                        .startsWith(item.getMark().getLiteral())));
    Ui.screenshot("properties");

    sheet.setSelection(shown.get("Reason"));
    Event choice = new Event();
    choice.item = shown.get("Reason");
    sheet.notifyListeners(SWT.DefaultSelection, choice);
    Text cell = Ui.find(sheet, Text.class);
    cell.setText("So does the miller.");
    cell.notifyListeners(SWT.DefaultSelection, new Event());
    Ui.settle();
    assertEquals("So does the miller.", review.verdictsOn(0).get(0).getReason());
    Widgets.page().activate(editor);
    assertEquals(
        "So does the miller.", Ui.after(Ui.controlOf(editor), "Reason", Text.class).getText());
    Ui.menu("Edit", "Undo Set");
    assertEquals("The baker says so.", review.verdictsOn(0).get(0).getReason());
    Ui.menu("File", "Save");
    Widgets.page().hideView(Widgets.page().findView(IPageLayout.ID_PROP_SHEET));
  }

  private static Map<String, TreeItem> properties(Tree sheet) {
    return Arrays.stream(sheet.getItems())
        .flatMap(category -> Arrays.stream(category.getItems()))
        .collect(Collectors.toMap(item -> item.getText(0), item -> item, (first, later) -> first));
  }

  @Test
  void aRunIsAResourceOfThePlatformsEmf() {
    Path run = loaves().resolveSibling("loaves.fci");
    MiningEditor editor = Reviews.mine(run.resolveSibling("loaves.csv"));
    Run loaded =
        (Run)
            new ResourceSetImpl()
                .getResource(URI.createFileURI(run.toString()), true)
                .getContents()
                .get(0);
    assertTrue(EcoreUtil.equals(editor.review().orElseThrow().model(), loaded));
    assertEquals(editor.review().orElseThrow().model().getClass(), loaded.getClass());
  }

  @Test
  void settingsReachTheSavedRunAndBadOnesAreExplained() {
    Path table = loaves();
    MiningEditor editor = Reviews.mine(table);
    Composite root = Ui.controlOf(editor);
    String properties = Reviews.describe(editor, Step.PROPERTIES);
    Reviews.turnTo(editor, Step.PROPERTY_FILTER);
    Ui.after(root, "Leave out", Text.class).setText("crost");
    assertEquals(properties, Reviews.describe(editor, Step.PROPERTIES));
    assertTrue(Reviews.describe(editor, Step.MINING).endsWith("not run"));
    Ui.click(root, "Run to Here");
    Reviews.awaitMessage(root, "crust");
    Ui.after(root, "Leave out", Text.class).setText("crust");
    Reviews.turnTo(editor, Step.MINING);
    Ui.after(root, "Least support", Text.class).setText("much");
    Ui.click(root, "Run All and Review");
    Reviews.awaitMessage(root, "\"Least support\" cannot be \"much\"");
    Ui.after(root, "Least support", Text.class).setText("2%");
    Ui.click(root, "Run All and Review");
    Reviews.awaitMessage(root, " gone");

    MiningSettings saved = RunFile.read(table.resolveSibling("loaves.fci")).settings();
    assertEquals(List.of("crust"), saved.properties().without());
    assertEquals(MinSupport.parse("2%"), saved.support());
  }

  @Test
  void theListSortsAndSearchesAndTheTreesFollowIt() {
    MiningEditor editor = Reviews.mine(loaves());
    ItemsetTable table = editor.review().orElseThrow().run().table();
    DataTable list = Reviews.list(editor);
    list.searchField().setText("rye");
    list.table()
        .getColumn(list.rows().columns().indexOf("Support"))
        .notifyListeners(SWT.Selection, new Event());
    Ui.settle();
    int[] expected =
        RowOrder.SUPPORT.sort(table, RowFilter.searching("rye").apply(table, table.rows()), true);
    assertTrue(expected.length > 1 && expected.length < table.size());
    assertArrayEquals(expected, list.arranged());

    Ui.tab(Ui.controlOf(editor), "By Solution Change");
    Ui.settle();
    Tree tree = Ui.find(Ui.controlOf(editor), Tree.class);
    tree.setSelection(tree.getItems());
    tree.notifyListeners(SWT.Selection, new Event());
    Ui.press(tree, 'r');
    assertEquals(expected.length, editor.review().orElseThrow().verdicts().size());
  }

  @Test
  void unsavedVerdictsComeBackAfterACrashBesideThoseOfAColleague() throws IOException {
    Path run = loaves().resolveSibling("loaves.fci");
    MiningEditor editor = Reviews.mine(run.resolveSibling("loaves.csv"));
    Widgets.page().closeEditor(editor, false);
    // A session that is never closed leaves what a killed process would.
    ReviewSession crashed = new ReviewSession(run);
    Review lost = Review.open(run);
    crashed.take(lost, new BitSet());
    crashed.execute(lost.decide(new int[] {1}, Decision.REJECTED, "Unsaved."));
    Review colleague = Review.open(run);
    colleague.decide(new int[] {2}, Decision.POSTPONED, "").execute();
    colleague.saveVerdicts();
    Ui.settle();

    MiningEditor.offerUnsavedVerdicts();
    MiningEditor reopened = Reviews.awaitReview();
    Reviews.awaitMessage(Ui.controlOf(reopened), "They are back");
    assertEquals(Optional.of(Decision.REJECTED), decision(reopened, 1));
    assertEquals(Optional.of(Decision.POSTPONED), decision(reopened, 2));
    Ui.click(Ui.controlOf(reopened), "Discard Them");
    assertEquals(Optional.empty(), decision(reopened, 1));
    assertEquals(List.of(), Journal.unsavedRuns());
  }

  @Test
  void aRunFromANewerVersionIsRefusedAndLeftAlone() throws IOException {
    Path table = loaves();
    Path run = table.resolveSibling("loaves.fci");
    RunFile.write(new MiningPipeline(open(table), MiningSettings.DEFAULT).run(Progress.NONE), run);
    String newer =
        Files.readString(run).replaceFirst("formatVersion=\"\\d+\"", "formatVersion=\"99\"");
    Files.writeString(run, newer);
    Sandbox.pick(table);
    Ui.menu("Cases", "Mine");
    Reviews.awaitMessage(Widgets.shell(), "99");
    Ui.menu("Cases", "Mine");
    Ui.settle();
    assertEquals(newer, Files.readString(run));
  }

  @Test
  void miningOffersToSaveTheDomainFirst() {
    Path rules = Sandbox.example("bread").resolve("bread.cw");
    Reviews.type(rules, text -> text + "// Typed.\n");
    Widgets.later(() -> Ui.click(Ui.shell("Mine"), "Save and Mine"));
    Ui.menu("Cases", "Mine");
    MiningEditor editor = Reviews.awaitReview();
    assertEquals(Optional.empty(), FileEdits.unsavedText(rules));
    assertTrue(FileEdits.read(rules).endsWith("// Typed.\n"));
    assertEquals(List.of(), editor.review().orElseThrow().run().changedInputs());
  }

  @Test
  void aWorkbookGoesOutAndItsVerdictsComeBackAsOneStep() throws IOException {
    Path book = loaves().resolveSibling("review.xlsx");
    MiningEditor editor = Reviews.mine(loaves());
    editor.workbooks().write(book, new int[] {0, 1});
    Reviews.awaitMessage(Ui.controlOf(editor), "Wrote 2 rules");
    rejectFirstRow(book);
    editor.workbooks().read(book);
    Reviews.awaitMessage(Ui.controlOf(editor), "1 verdict by Ann");
    assertEquals(Optional.of(Decision.REJECTED), decision(editor, 0));
    Ui.menu("Edit", "Undo Read Workbook");
    assertFalse(editor.isDirty());
  }

  private static void rejectFirstRow(Path book) throws IOException {
    List<List<String>> rows =
        Tables.readCells(book, Progress.NONE).sheets().get(0).rows().values().stream()
            .dropWhile(row -> !row.contains("Verdict"))
            .toList();
    List<String> judged = new ArrayList<>(rows.get(1));
    judged.set(rows.get(0).indexOf("Verdict"), "reject");
    StringBuilder sheet = new StringBuilder("<sheetData>");
    for (List<String> row : List.of(List.of("Your name:", "Ann"), rows.get(0), judged)) {
      sheet.append("<row>");
      row.forEach(
          cell -> sheet.append("<c t='inlineStr'><is><t><![CDATA[" + cell + "]]></t></is></c>"));
      sheet.append("</row>");
    }
    try (FileSystem zip = FileSystems.newFileSystem(book)) {
      Files.writeString(zip.getPath("xl/worksheets/sheet1.xml"), sheet + "</sheetData>");
    }
  }
}
