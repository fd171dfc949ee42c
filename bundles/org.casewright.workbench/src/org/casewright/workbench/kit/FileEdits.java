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
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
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
      write(file, after);
    }
    return Optional.of(after);
  }

  /**
   * Changes the file, and its editor's unsaved text too, so that the change holds whether the user
   * saves or not. Call it in the background.
   *
   * @param former where the editor still takes the file to be, if that has only just moved
   */
  public static void changeSavedAndUnsaved(Path file, Path former, UnaryOperator<String> change) {
    Optional<IDocument> open = Widgets.ask(() -> unsavedDocument(former));
    boolean isWritten =
        EditLock.call(
            file,
            Progress.NONE,
            () -> {
              // Either text may refuse the change, and the other must then stay as it is.
              String before = savedText(file);
              String after = change.apply(before);
              open.ifPresent(document -> changeDocument(document, change));
              if (!after.equals(before)) {
                write(file, after);
              }
              return !after.equals(before);
            });
    if (isWritten) {
      WorkspaceFiles.refresh(file);
      String saved = savedText(file);
      open.filter(document -> file.equals(former))
          .ifPresent(document -> Widgets.ask(() -> acknowledge(document, saved)));
    }
  }

  private static void changeDocument(IDocument document, UnaryOperator<String> change) {
    while (true) {
      String before = Widgets.ask(document::get);
      String after = change.apply(before);
      if (Widgets.ask(() -> replace(document, before, after))) {
        return;
      }
    }
  }

  /**
   * Keeps the editor from asking about a file that has changed under its unsaved text. A buffer
   * takes note of its file only by reverting to it.
   */
  private static boolean acknowledge(IDocument document, String saved) {
    String unsaved = document.get();
    return asOneStep(
        document,
        () -> {
          replaceStretch(document, saved);
          try {
            FileBuffers.getTextFileBufferManager().getTextFileBuffer(document).revert(null);
          } catch (CoreException e) {
            ILog.of(FileEdits.class).log(e.getStatus());
          }
          replaceStretch(document, unsaved);
        });
  }

  private static void write(Path file, String text) {
    WorkspaceFiles.keepInHistory(file);
    AtomicFile.writeString(file, text);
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
    return document.get().equals(before)
        && asOneStep(document, () -> replaceStretch(document, after));
  }

  private static boolean asOneStep(IDocument document, Runnable changes) {
    Optional<IDocumentUndoManager> undo =
        Optional.ofNullable(DocumentUndoManagerRegistry.getDocumentUndoManager(document));
    undo.ifPresent(IDocumentUndoManager::beginCompoundChange);
    try {
      changes.run();
      return true;
    } finally {
      undo.ifPresent(IDocumentUndoManager::endCompoundChange);
    }
  }

  private static void replaceStretch(IDocument document, String after) {
    String before = document.get();
    int start = Arrays.mismatch(before.toCharArray(), after.toCharArray());
    if (start < 0) {
      return;
    }
    int tail = 0;
    while (tail < Math.min(before.length(), after.length()) - start
        && before.charAt(before.length() - 1 - tail) == after.charAt(after.length() - 1 - tail)) {
      tail++;
    }
    try {
      document.replace(
          start, before.length() - tail - start, after.substring(start, after.length() - tail));
    } catch (BadLocationException e) {
      throw new IllegalStateException(e);
    }
  }
}
