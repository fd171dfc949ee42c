package org.casewright.workbench.pages.consult;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.casewright.core.EditLock;
import org.casewright.domain.Domain;
import org.casewright.domain.forms.Form;
import org.casewright.dsl.print.DomainText;
import org.casewright.dsl.print.Printer;
import org.casewright.engine.consult.Reply;
import org.casewright.engine.consult.Retention;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Severity;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.parts.BackgroundDialog;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IEditorPart;

/** Lets the user confirm or correct a solution, and adds the case to the domain's file. */
@NonNullByDefault({})
final class RetainDialog extends BackgroundDialog {
  private final DomainSession session;
  private final Domain domain;
  private final Form form;
  private final Reply reply;
  private final Consumer<String> report;
  private Text name;
  private FormPanel inputs;

  RetainDialog(
      DomainSession session, Domain domain, Form form, Reply reply, Consumer<String> report) {
    super("Retain as Case", "Retain", 560, 300);
    this.session = session;
    this.domain = domain;
    this.form = form;
    this.reply = reply;
    this.report = report;
  }

  @Override
  protected void createBody(Composite parent) {
    Widgets.paragraph(
        Widgets.row(parent, 1),
        Widgets.literal(
            "The problem joins the cases of "
                + domain.source().file().getFileName()
                + ". Correct the solution to the one that proved right."));
    name = Widgets.field(Widgets.row(parent, 2), "&Name of the case", "the next free one");
    inputs = new FormPanel(parent, () -> {}, () -> {});
    inputs.show(form.fields(Side.SOLUTION, Side.INFO));
    inputs.setTexts(Form.texts(Retention.rounded(reply.solution()), domain.vocabulary()));
  }

  @Override
  protected void proceed() {
    Path file = domain.source().file();
    IEditorPart editor = Widgets.page().findEditor(WorkspaceFiles.inputFor(file));
    if (!DomainText.isDomainFile(file) && editor != null && editor.isDirty()) {
      banner().show(Severity.ERROR, file.getFileName() + " has unsaved changes. Save it first.");
      return;
    }
    String id = name.getText();
    Map<String, String> texts = inputs.texts();
    finish(
        progress ->
            EditLock.call(
                file, progress, () -> keep(id, reply.problem().with(form.read(texts)), progress)),
        report);
  }

  private String keep(String id, Description values, Progress progress) {
    Path file = domain.source().file();
    // Someone else may have retained a case since the dialog was opened.
    Retention retention = new Retention(session.open(progress));
    Case confirmed = retention.confirm(id, values, progress);
    if (DomainText.isDomainFile(file)) {
      String printed = new Printer(domain.vocabulary()).singleCase(confirmed);
      session.editNow(text -> text.appended(printed), progress);
      return "Added " + confirmed.id() + ".";
    }
    retention.addToTable(List.of(confirmed));
    WorkspaceFiles.refresh(file);
    return "Added the case to " + file.getFileName() + ".";
  }
}
