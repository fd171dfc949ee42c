package org.casewright.workbench.tests;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.casewright.discovery.settings.Step;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.mining.MiningEditor;
import org.casewright.workbench.mining.StepStrip;
import org.eclipse.jface.text.IDocument;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.texteditor.ITextEditor;

/** Works the mining editor as a user would. */
public final class Reviews {
  private Reviews() {}

  /** Picks the file in the Project Explorer, mines it from the menu, and waits for its rows. */
  public static MiningEditor mine(Path file) {
    Sandbox.pick(file);
    Ui.menu("Cases", "Mine");
    return awaitReview();
  }

  public static MiningEditor awaitReview() {
    Ui.await(
        "the review",
        () ->
            Widgets.page().getActiveEditor() instanceof MiningEditor editor
                && editor.review().isPresent());
    MiningEditor editor = (MiningEditor) Widgets.page().getActiveEditor();
    Ui.await("its rows", () -> list(editor).table().getItemCount() > 0);
    Ui.await("their gains", () -> editor.ranking().isPresent());
    Ui.settle();
    return editor;
  }

  public static DataTable list(MiningEditor editor) {
    return Ui.find(
        Ui.controlOf(editor),
        DataTable.class,
        table -> table.rows().columns().contains("Confidence"));
  }

  /** Accepts the itemset at this position into the file of this name. */
  public static void accept(
      MiningEditor editor, int position, String rule, String because, String file) {
    decide(editor, 'a', position);
    Shell dialog = Ui.shell("Accept as a Rule");
    Ui.after(dialog, "Name", Text.class).setText(rule);
    Ui.after(dialog, "Because", Text.class).setText(because);
    Ui.screenshot("accept");
    Ui.click(dialog, "Add to " + file);
    Ui.settle();
  }

  /** Accepts several rows through their preview. */
  public static void acceptAll(MiningEditor editor, String file, int... positions) {
    decide(editor, 'a', positions);
    Ui.click(Ui.shell("Accept as Rules"), "Add to " + file);
    Ui.settle();
  }

  public static double error(MiningEditor editor) {
    return editor.ranking().orElseThrow().gains().answers().error();
  }

  /** Where the row stands in the list. */
  public static int position(MiningEditor editor, int row) {
    return Arrays.stream(list(editor).arranged()).boxed().toList().indexOf(row);
  }

  public static void decide(MiningEditor editor, char key, int... positions) {
    Table table = list(editor).table();
    Ui.select(table, positions);
    Ui.press(table, key);
    Ui.settle();
  }

  public static void turnTo(MiningEditor editor, Step step) {
    Ui.press(Ui.find(Ui.controlOf(editor), StepStrip.class), (char) ('1' + step.ordinal()));
    Ui.settle();
  }

  public static String describe(MiningEditor editor, Step step) {
    return Ui.find(Ui.controlOf(editor), StepStrip.class).describe(step);
  }

  /** Waits for a message that has these words. */
  public static Banner awaitMessage(Control root, String words) {
    return Ui.find(root, Banner.class, banner -> banner.message().contains(words));
  }

  /** Opens the file, and leaves a change of its text unsaved. */
  public static IDocument type(Path file, UnaryOperator<String> change) {
    ITextEditor text = WorkspaceFiles.open(file, true).orElseThrow().getAdapter(ITextEditor.class);
    IDocument document = text.getDocumentProvider().getDocument(text.getEditorInput());
    document.set(change.apply(document.get()));
    Ui.settle();
    return document;
  }
}
