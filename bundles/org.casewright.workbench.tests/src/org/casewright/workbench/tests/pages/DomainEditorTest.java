package org.casewright.workbench.tests.pages;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.casewright.domain.Domain;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.workbench.kit.FileEdits;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.pages.DomainEditor;
import org.casewright.workbench.tests.Sandbox;
import org.casewright.workbench.tests.Ui;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.swt.widgets.Composite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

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

    Ui.menu("Edit", "Undo Typing");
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
