package org.casewright.workbench.kit;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.casewright.core.AtomicFile;
import org.casewright.core.EditLock;
import org.casewright.core.FilePaths;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.runtime.Progress;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBufferManager;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.text.undo.DocumentUndoManagerRegistry;
import org.eclipse.text.undo.IDocumentUndoManager;

/** Changes a text file that may be open in an editor, without losing what was typed there. */
public final class FileEdits {
  private FileEdits() {}

  /**
   * Changes the editor's text if that is unsaved, and leaves it unsaved; otherwise replaces the
   * file in one step. Call it in the background.
   *
   * @param change is given an empty text for a file that does not exist, and may be asked again
   * @return the new text
   */
  public static String change(Path file, UnaryOperator<String> change) {
    while (true) {
      Optional<String> after = EditLock.call(file, Progress.NONE, () -> tryChange(file, change));
      if (after.isPresent()) {
        WorkspaceFiles.refresh(file);
        return after.get();
      }
    }
  }

  /** Empty if the user has typed meanwhile. */
  private static Optional<String> tryChange(Path file, UnaryOperator<String> change) {
    Optional<String> unsaved = unsavedText(file);
    String before = unsaved.orElseGet(() -> savedText(file));
    String after = change.apply(before);
    if (unsaved.isPresent()) {
      return Optional.of(after)
          .filter(
              text ->
                  Widgets.ask(
                      () ->
                          unsavedDocument(file)
                              .filter(open -> replace(open, before, text))
                              .isPresent()));
    }
    if (unsavedText(file).isPresent()) {
      return Optional.empty();
    }
    if (!after.equals(before)) {
      AtomicFile.writeString(file, after);
    }
    return Optional.of(after);
  }

  /** The text as the user sees it; empty for a file that does not exist. */
  public static String read(Path file) {
    return unsavedText(file).orElseGet(() -> savedText(file));
  }

  private static String savedText(Path file) {
    return Files.exists(file) ? Parsed.readText(file) : "";
  }

  /** Empty unless an editor has unsaved changes. */
  public static Optional<String> unsavedText(Path file) {
    return Widgets.ask(() -> unsavedDocument(file).map(IDocument::get));
  }

  private static Optional<IDocument> unsavedDocument(Path file) {
    ITextFileBufferManager manager = FileBuffers.getTextFileBufferManager();
    return Stream.concat(
            Arrays.stream(manager.getFileBuffers()),
            Arrays.stream(manager.getFileStoreFileBuffers()))
        .filter(
            buffer ->
                buffer.isDirty()
                    && buffer.getFileStore() != null
                    && buffer instanceof ITextFileBuffer)
        .filter(buffer -> FilePaths.isSame(Path.of(buffer.getFileStore().toURI()), file))
        .map(buffer -> ((ITextFileBuffer) buffer).getDocument())
        .findFirst();
  }

  /**
   * Changes a document as one step that Undo takes back. It touches only the stretch that differs,
   * so that the caret and the markers stay in place. For the UI thread.
   *
   * @return false, with nothing changed, if the document's text is not the one given as before
   */
  public static boolean replace(IDocument document, String before, String after) {
    if (!document.get().equals(before)) {
      return false;
    }
    int start = Arrays.mismatch(before.toCharArray(), after.toCharArray());
    if (start < 0) {
      return true;
    }
    int tail = 0;
    while (tail < Math.min(before.length(), after.length()) - start
        && before.charAt(before.length() - 1 - tail) == after.charAt(after.length() - 1 - tail)) {
      tail++;
    }
    Optional<IDocumentUndoManager> undo =
        Optional.ofNullable(DocumentUndoManagerRegistry.getDocumentUndoManager(document));
    undo.ifPresent(IDocumentUndoManager::beginCompoundChange);
    try {
      document.replace(
          start, before.length() - tail - start, after.substring(start, after.length() - tail));
      return true;
    } catch (BadLocationException e) {
      throw new IllegalStateException(e);
    } finally {
      undo.ifPresent(IDocumentUndoManager::endCompoundChange);
    }
  }
}
