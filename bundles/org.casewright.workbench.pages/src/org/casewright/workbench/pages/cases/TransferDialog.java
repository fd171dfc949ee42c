package org.casewright.workbench.pages.cases;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.casewright.core.AtomicFile;
import org.casewright.core.EditLock;
import org.casewright.domain.Domain;
import org.casewright.domain.decisions.CaseSheet;
import org.casewright.dsl.Domains;
import org.casewright.dsl.edit.TableTransfer;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.editor.SourceEditor;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Severity;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.FileEdits;
import org.casewright.workbench.kit.Task;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.parts.BackgroundDialog;
import org.casewright.workbench.pages.parts.ListRows;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.text.undo.DocumentUndoManagerRegistry;
import org.eclipse.text.undo.IDocumentUndoManager;

/** Lists the corrections and new cases of the text, and writes them into the table. */
@NonNullByDefault({})
final class TransferDialog extends BackgroundDialog {
  private final DomainSession session;
  private Button withCorrections;
  private Button withCases;
  private DataTable changes;
  private List<ListedChange> listed = List.of();

  private record ListedChange(
      boolean isNewCase, String id, String attribute, String before, String after) {}

  TransferDialog(DomainSession session) {
    super("Write to Table", "Write", 720, 400);
    this.session = session;
  }

  @Override
  protected void createBody(Composite parent) {
    String file = session.file().getFileName().toString();
    Widgets.paragraph(
        parent,
        Widgets.literal(
            "Only these cells and rows of the table change. Their declarations and reasons are deleted from "
                + file
                + ", which is then saved. This cannot be undone. Cases that are set aside stay in the table."));
    Composite choices = Widgets.row(parent, 2);
    withCorrections = Widgets.checkbox(choices, "Corrected cells", this::list);
    withCases = Widgets.checkbox(choices, "New cases", this::list);
    changes = new DataTable(parent, "change");
    changes.hideBar();
  }

  @Override
  protected void start() {
    allow(false);
    session.awaitEdits();
    Path file = session.file();
    runner()
        .run(
            "Listing the changes",
            progress ->
                changesOf(
                    new TableTransfer(
                        session.open(progress), Parsed.of(file, FileEdits.read(file)))),
            found -> {
              listed = found;
              offer(withCorrections, found.stream().anyMatch(one -> !one.isNewCase()));
              offer(withCases, found.stream().anyMatch(ListedChange::isNewCase));
              if (found.isEmpty()) {
                banner()
                    .show(
                        Severity.NOTE,
                        "Nothing can be moved. General cases, cases that tests or decisions name, and what other files say stay where they are.");
              }
              list();
            });
  }

  @Override
  protected void proceed() {
    boolean corrections = withCorrections.getSelection();
    boolean cases = withCases.getSelection();
    String count = Numbers.count(chosen().size(), "change");
    SourceEditor source = session.source().orElseThrow();
    source.doSave(new NullProgressMonitor());
    if (source.isDirty()) {
      return;
    }
    allow(false);
    // Once the table is written the text must follow, so both change on disk, whatever becomes of
    // this dialog or the editor meanwhile.
    Path file = session.file();
    new Task<>(
            "Writing to the table",
            progress -> write(file, corrections, cases),
            outcome -> {
              if (outcome instanceof Task.Outcome.Done<?>) {
                reread(source);
              }
              close();
              if (outcome instanceof Task.Outcome.Failed<?> failed) {
                session.tell(failed.diagnostics());
              } else if (outcome instanceof Task.Outcome.Done<?>) {
                session.tell("Wrote " + count + " to the table.");
              }
            })
        .schedule();
  }

  private static Domain write(Path file, boolean corrections, boolean cases) {
    Domain domain =
        EditLock.call(
            file,
            Progress.NONE,
            () -> {
              Parsed text = Parsed.read(file);
              Domain saved = Domains.open(file, text.text(), Progress.NONE);
              saved.origins().forEach(origin -> WorkspaceFiles.keepInHistory(origin.file()));
              WorkspaceFiles.keepInHistory(file);
              new TableTransfer(saved, text)
                  .write(corrections, cases, rest -> AtomicFile.writeString(file, rest));
              return saved;
            });
    domain.inputs().forEach(WorkspaceFiles::refresh);
    return domain;
  }

  /** The old text has cases that the table now has too, so neither the editor nor Undo keeps it. */
  private static void reread(SourceEditor source) {
    if (!source.isDirty()) {
      source.doRevertToSaved();
    }
    source
        .writableDocument()
        .map(DocumentUndoManagerRegistry::getDocumentUndoManager)
        .ifPresent(IDocumentUndoManager::reset);
  }

  private static void offer(Button choice, boolean isPossible) {
    choice.setEnabled(isPossible);
    choice.setSelection(isPossible);
  }

  private List<ListedChange> chosen() {
    return listed.stream()
        .filter(one -> (one.isNewCase() ? withCases : withCorrections).getSelection())
        .toList();
  }

  private void list() {
    List<ListedChange> chosen = chosen();
    changes.refit(
        new ListRows<>(chosen)
            .column("Case", ListedChange::id)
            .column("Cell", ListedChange::attribute)
            .column("In the table", ListedChange::before)
            .column("Becomes", ListedChange::after));
    allow(!chosen.isEmpty());
  }

  private static List<ListedChange> changesOf(TableTransfer transfer) {
    CaseSheet sheet = transfer.sheet();
    List<ListedChange> all = new ArrayList<>();
    transfer
        .corrections()
        .forEach(
            (row, values) ->
                values
                    .keySet()
                    .forEach(
                        name ->
                            all.add(
                                new ListedChange(
                                    false,
                                    sheet.cases().id(row),
                                    name,
                                    sheet.uncorrectedText(row, name),
                                    sheet.text(row, name)))));
    transfer
        .cases()
        .forEach(
            one ->
                all.add(
                    new ListedChange(
                        true,
                        one.id(),
                        "a new row",
                        "",
                        one.values().describe(sheet.cases().vocabulary()))));
    return all;
  }
}
