package org.casewright.editor;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.dsl.print.DomainText;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.dsl.syntax.Span;
import org.casewright.dsl.syntax.TextChanges;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.RewriteSessionEditProcessor;
import org.eclipse.text.edits.MultiTextEdit;
import org.eclipse.text.edits.ReplaceEdit;
import org.eclipse.text.edits.TextEdit;
import org.eclipse.text.undo.DocumentUndoManagerRegistry;
import org.eclipse.text.undo.IDocumentUndoManager;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.editors.text.EditorsUI;
import org.eclipse.ui.ide.FileStoreEditorInput;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorExtension2;

/** Shows and changes stretches of any file, through its editor, so that all of it can be undone. */
final class Navigation {
  private Navigation() {}

  static void show(IWorkbenchPage page, Span span) {
    open(page, span.file(), true)
        .ifPresent(editor -> editor.selectAndReveal(span.offset(), span.length()));
  }

  /**
   * Makes all the replacements, or none if a file's text is no longer the one that the services
   * saw.
   *
   * @return whether they were made
   */
  static boolean apply(IWorkbenchPage page, TextChanges changes) {
    Map<IDocument, List<Replacement>> byDocument = new LinkedHashMap<>();
    for (Map.Entry<Path, String> file : changes.texts().entrySet()) {
      Optional<IDocument> document =
          open(page, file.getKey(), false)
              .filter(editor -> ((ITextEditorExtension2) editor).validateEditorInputState())
              .map(editor -> editor.getDocumentProvider().getDocument(editor.getEditorInput()));
      // A document leaves out the byte-order mark of a file that was read from disk.
      int mark = document.map(text -> file.getValue().length() - text.getLength()).orElse(0);
      if (document.isEmpty()
          || !file.getValue().equals((mark == 1 ? "\uFEFF" : "") + document.get().get())) {
        return false;
      }
      byDocument.put(
          document.get(),
          changes.replacements().stream()
              .filter(one -> one.span().file().equals(file.getKey()))
              .map(
                  one ->
                      new Replacement(
                          new Span(file.getKey(), one.span().offset() - mark, one.span().length()),
                          one.text()))
              .toList());
    }
    byDocument.forEach(Navigation::replace);
    return true;
  }

  private static void replace(IDocument document, List<Replacement> replacements) {
    MultiTextEdit edits = new MultiTextEdit();
    replacements.forEach(
        one ->
            edits.addChild(new ReplaceEdit(one.span().offset(), one.span().length(), one.text())));
    IDocumentUndoManager undo = DocumentUndoManagerRegistry.getDocumentUndoManager(document);
    undo.beginCompoundChange();
    try {
      new RewriteSessionEditProcessor(document, edits, TextEdit.NONE).performEdits();
    } catch (BadLocationException e) {
      throw new IllegalStateException("A change lies outside the text that it was made for", e);
    } finally {
      undo.endCompoundChange();
    }
  }

  private static Optional<ITextEditor> open(IWorkbenchPage page, Path file, boolean activate) {
    IFile[] resources =
        ResourcesPlugin.getWorkspace().getRoot().findFilesForLocationURI(file.toUri());
    IEditorInput input =
        resources.length > 0 && resources[0].exists()
            ? new FileEditorInput(resources[0])
            : new FileStoreEditorInput(EFS.getLocalFileSystem().getStore(file.toUri()));
    IEditorPart before = page.getActiveEditor();
    try {
      IEditorPart editor =
          page.openEditor(
              input,
              DomainText.isDomainFile(file)
                  ? IDE.getEditorDescriptor(input.getName(), true, false).getId()
                  : EditorsUI.DEFAULT_TEXT_EDITOR_ID,
              activate,
              IWorkbenchPage.MATCH_INPUT | IWorkbenchPage.MATCH_ID);
      if (!activate && before != null) {
        page.bringToTop(before);
      }
      return Optional.ofNullable(Adapters.adapt(editor, ITextEditor.class));
    } catch (PartInitException e) {
      ILog.get().log(e.getStatus());
      return Optional.empty();
    }
  }
}
