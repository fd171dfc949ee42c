package org.casewright.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.casewright.dsl.syntax.TextChanges;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Shell;

/** The editor's own commands. */
final class EditorAction extends Action {
  static final String DEFINITION = "org.casewright.editor.definition";
  static final String REFERENCES = "org.casewright.editor.references";
  static final String RENAME = "org.casewright.editor.rename";
  static final String FORMAT = "org.casewright.editor.format";
  static final String COMMENT = "org.casewright.editor.comment";

  private static final String NOT_CHANGED =
      "Nothing was changed: a file is read-only, or was edited meanwhile.";

  private final Runnable work;

  private EditorAction(String command, String label, Runnable work) {
    super(label);
    this.work = work;
    setId(command);
    setActionDefinitionId(command);
  }

  static List<EditorAction> all(SourceEditor editor) {
    return List.of(
        new EditorAction(
            DEFINITION, "Go to &Definition", () -> goToDefinition(editor, editor.caret())),
        new EditorAction(REFERENCES, "Find &References", () -> findReferences(editor)),
        new EditorAction(RENAME, "Re&name…", () -> rename(editor)),
        new EditorAction(FORMAT, "&Format", () -> format(editor)),
        new EditorAction(COMMENT, "Toggle Co&mment", () -> toggleComment(editor)));
  }

  @Override
  public void run() {
    work.run();
  }

  static void goToDefinition(SourceEditor editor, int offset) {
    Path file = editor.buffer().file();
    Language.inBackground(
        "Finding the definition",
        progress -> BackgroundValidation.INSTANCE.synced().definitions(file, offset, progress),
        spans -> {
          if (spans.isEmpty()) {
            editor.tell("There is no declared name at the cursor.");
          } else {
            Navigation.show(editor.getSite().getPage(), spans.get(0));
          }
        },
        editor::tell);
  }

  private static void findReferences(SourceEditor editor) {
    Path file = editor.buffer().file();
    int offset = editor.caret();
    Language.inBackground(
        "Finding references",
        progress ->
            BackgroundValidation.INSTANCE.synced().references(file, offset, progress).stream()
                .map(ReferencesView.ReferenceRow::of)
                .toList(),
        rows -> {
          if (rows.isEmpty()) {
            editor.tell("There is no name at the cursor.");
          } else {
            ReferencesView.show(editor.getSite().getPage(), rows);
          }
        },
        editor::tell);
  }

  private static void rename(SourceEditor editor) {
    Path file = editor.buffer().file();
    int offset = editor.caret();
    String pointedAt = editor.buffer().document().get();
    Shell shell = editor.getSite().getShell();
    Consumer<String> refused = reason -> MessageDialog.openInformation(shell, "Rename", reason);
    Language.inBackground(
        "Finding the name",
        progress -> BackgroundValidation.INSTANCE.synced().renameable(file, offset, progress),
        current -> {
          InputDialog dialog =
              new InputDialog(
                  shell,
                  "Rename",
                  "New name, in all files that use it:",
                  current.text(),
                  name -> name.isBlank() ? "Give a name." : null);
          if (dialog.open() == Window.OK) {
            Language.inBackground(
                "Renaming",
                progress ->
                    BackgroundValidation.INSTANCE
                        .synced()
                        .rename(file, offset, dialog.getValue(), progress),
                changes -> {
                  // In another text, the offset may point at another name.
                  if (changes.texts().getOrDefault(file, pointedAt).equals(pointedAt)) {
                    apply(editor, changes);
                  } else {
                    editor.tell(NOT_CHANGED);
                  }
                },
                refused);
          }
        },
        refused);
  }

  private static void format(SourceEditor editor) {
    Buffer buffer = editor.buffer();
    Language.inBackground(
        "Formatting",
        progress -> buffer.synced().format(buffer.file()),
        changes -> apply(editor, changes),
        reason -> editor.tell("Not formatted: " + reason));
  }

  private static void apply(SourceEditor editor, TextChanges changes) {
    if (!Navigation.apply(editor.getSite().getPage(), changes)) {
      editor.tell(NOT_CHANGED);
    }
  }

  private static void toggleComment(SourceEditor editor) {
    ITextSelection selection = (ITextSelection) editor.getSelectionProvider().getSelection();
    List<String> lines =
        editor
            .buffer()
            .document()
            .get()
            .lines()
            .skip(selection.getStartLine())
            .limit(selection.getEndLine() - selection.getStartLine() + 1L)
            .filter(line -> !line.isBlank())
            .toList();
    boolean commented =
        !lines.isEmpty() && lines.stream().allMatch(line -> line.stripLeading().startsWith("//"));
    if (editor.validateEditorInputState()) {
      editor
          .viewer()
          .getTextOperationTarget()
          .doOperation(commented ? ITextOperationTarget.STRIP_PREFIX : ITextOperationTarget.PREFIX);
    }
  }
}
