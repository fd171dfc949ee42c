package org.casewright.workbench.tests.pages;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.casewright.core.AtomicFile;
import org.casewright.domain.Domain;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.workbench.kit.FileEdits;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.pages.DomainEditor;
import org.casewright.workbench.pages.cases.CaseGrid;
import org.casewright.workbench.tests.Sandbox;
import org.casewright.workbench.tests.Ui;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorActionConstants;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(Sandbox.class)
class DomainEditorTest {
  private static final String TABLE =
      "rooms,side,rent\n1,north,400\n2,north,600\n3,south,900\n2,south,700\n";
  private static final String TEXT =
      "domain flats\n\n// Ours.\ncases from \"flats.csv\" solution rent\n";
  private static final String RETRIEVAL = "retrieve 2 nearest\n";

  @Test
  void formsEditTheTextAndShareItsUndo() {
    Sandbox.file("flats.csv", TABLE);
    Path file = Sandbox.file("flats.cw", TEXT);
    Screen.open(file, "Cases");
    DomainEditor editor = Screen.editor();
    assertTrue(append(editor, RETRIEVAL));
    assertEquals(TEXT + "\n" + RETRIEVAL, FileEdits.read(file));
    assertTrue(editor.isDirty());
    Domain edited = editor.session().domain().orElseThrow();

    assertFalse(append(editor, "attribute garden weight 2\n"));
    assertEquals(TEXT + "\n" + RETRIEVAL, FileEdits.read(file));
    Ui.screenshot("editor-refusal");

    Ui.menu("Edit", "Undo");
    Ui.settle();
    assertEquals(TEXT, FileEdits.read(file));
    assertFalse(editor.isDirty());
    assertFalse(
        edited
            .knowledge()
            .retrieval()
            .equals(editor.session().domain().orElseThrow().knowledge().retrieval()));
    assertEquals("Cases", editor.getActivePageInstance().getTitle());
  }

  @Test
  void theSourceFollowsTheThemeBehindAnotherPage() {
    Sandbox.file("flats.csv", TABLE);
    Screen.open(Sandbox.file("flats.cw", TEXT), "Cases");
    ITextViewer source =
        (ITextViewer)
            Screen.editor().getAdapter(ITextEditor.class).getAdapter(ITextOperationTarget.class);
    StyledText text = source.getTextWidget();
    int name = TEXT.indexOf("flats");
    Ui.await("colours", () -> text.getStyleRangeAtOffset(name) != null);
    BooleanSupplier isNameBright =
        () -> text.getStyleRangeAtOffset(name).foreground.getRGB().getHSB()[2] > 0.5;
    assertFalse(isNameBright.getAsBoolean());

    Ui.menu("View", "Switch Light and Dark");
    try {
      Ui.await("a bright name on the dark page", isNameBright);
    } finally {
      Ui.menu("View", "Switch Light and Dark");
    }
    Ui.await("a dark name on the light page", () -> !isNameBright.getAsBoolean());
  }

  @Test
  void saveTakesWhatIsStillBeingTypedAndUndoDropsThatFirst() {
    Sandbox.file("flats.csv", TABLE);
    Path file = Sandbox.file("flats.cw", TEXT);
    Composite page = Screen.open(file, "Attributes");
    Screen.select(Screen.table(page, "Role"), "rooms");
    Screen.fill(page, "Weight", "3");
    assertTrue(Screen.editor().isDirty());
    Widgets.page().saveEditor(Screen.editor(), false);
    String saved = Parsed.readText(file);
    assertTrue(saved.endsWith("attribute rooms weight 3\n"), saved);

    Ui.settle();
    Screen.fill(page, "Weight", "7");
    Ui.menu("Edit", "Undo");
    assertEquals("3", Ui.after(page, "Weight", Text.class).getText());
    assertEquals(saved, FileEdits.read(file));

    CaseGrid grid = Ui.find(Screen.page(Screen.editor(), "Cases"), CaseGrid.class);
    grid.select("case2", Optional.of("rent"));
    grid.edit();
    Ui.find(grid, Text.class).setText("650");
    Widgets.page().saveEditor(Screen.editor(), false);
    assertTrue(Parsed.readText(file).contains("rent = 650"));
  }

  @Test
  void writingToATableOutsideTheWorkspaceLeavesNoOldTextInTheEditor(@TempDir Path folder) {
    AtomicFile.writeString(folder.resolve("flats.csv"), TABLE);
    Path file = folder.resolve("flats.cw");
    AtomicFile.writeString(
        file, TEXT + "case case5 { problem rooms = 4, side = south solution rent = 990 }\n");
    Ui.click(Screen.open(file, "Cases"), "Write to Table…");
    Shell dialog = Ui.shell("Write to Table");
    Screen.table(dialog, "Becomes");
    Ui.click(dialog, "Write");
    Screen.message(Ui.controlOf(Screen.editor()), "Wrote 1 change");
    Ui.menu("Edit", "Undo");
    assertEquals(
        TEXT, Screen.editor().source().orElseThrow().writableDocument().orElseThrow().get());
    Widgets.page().closeAllEditors(false);
  }

  @Test
  void afterFindInSourceAFormHasUndoAndCannotPasteIntoTheText() {
    Sandbox.file("flats.csv", TABLE);
    Path file = Sandbox.file("flats.cw", TEXT);
    Screen.open(file, "Cases");
    DomainEditor editor = Screen.editor();
    editor.turnTo("Source");
    // This is what the Find bar does as it takes and leaves the focus.
    IEditorSite site = editor.getEditorSite();
    String id = ITextEditorActionConstants.PASTE;
    IAction paste = site.getActionBars().getGlobalActionHandler(id);
    site.getActionBarContributor().setActiveEditor(null);
    site.getActionBars().setGlobalActionHandler(id, paste);
    site.getActionBarContributor().setActiveEditor(editor.source().orElseThrow());
    assertSame(paste, site.getActionBars().getGlobalActionHandler(id));

    Screen.page(editor, "Cases");
    assertNull(site.getActionBars().getGlobalActionHandler(id));
    assertTrue(append(editor, RETRIEVAL));
    Ui.menu("Edit", "Undo");
    assertEquals(TEXT, FileEdits.read(file));
  }

  @Test
  void pagesFollowUnsavedTypingAndShowItsErrors() {
    Sandbox.file("flats.csv", TABLE);
    Screen.open(Sandbox.file("flats.cw", TEXT), "Cases");
    DomainEditor editor = Screen.editor();
    editor.turnTo("Source");
    editor.source().orElseThrow().writableDocument().orElseThrow().set(TEXT + "ignore ignore (\n");
    Composite page = Screen.page(editor, "Cases");
    Screen.message(page, "cannot be opened as it stands");
    Ui.screenshot("editor-faults");
    Ui.click(page, "Show");
    assertSame(editor.source().orElseThrow(), editor.getActiveEditor());
  }

  @Test
  void aBareTableGetsItsFileWithTheFirstEdit() {
    Path table = Sandbox.file("flats.csv", TABLE);
    Screen.open(table, "Cases");
    DomainEditor editor = Screen.editor();
    assertTrue(editor.source().isEmpty());
    assertTrue(append(editor, RETRIEVAL));
    assertEquals("flats.cw", editor.getTitle());
    Ui.menu("File", "Save");
    assertTrue(Parsed.readText(table.resolveSibling("flats.cw")).endsWith(RETRIEVAL));
    assertSame(editor, DomainEditor.open(table).orElseThrow());

    Widgets.page().closeAllEditors(false);
    Screen.open(table, "Cases");
    assertEquals("flats.cw", Screen.editor().getTitle());
  }

  @Test
  void aDomainKeepsItsPageAndItsEditorFollowsARename() throws CoreException {
    Sandbox.file("flats.csv", TABLE);
    Path file = Sandbox.file("flats.cw", TEXT);
    Screen.open(file, "Evaluate");
    IFile resource = WorkspaceFiles.find(file).orElseThrow();
    resource.move(IPath.fromOSString("homes.cw"), false, null);
    Ui.settle();
    assertEquals("homes.cw", Screen.editor().getTitle());
    Widgets.page().closeAllEditors(false);
    DomainEditor again = DomainEditor.open(file.resolveSibling("homes.cw")).orElseThrow();
    assertEquals("Evaluate", again.getActivePageInstance().getTitle());
  }

  private static boolean append(DomainEditor editor, String declarations) {
    List<Boolean> made = new ArrayList<>();
    editor.session().edit("Editing", text -> text.text() + "\n" + declarations, made::add);
    Ui.await("the edit", () -> !made.isEmpty());
    Ui.settle();
    return made.get(0);
  }
}
