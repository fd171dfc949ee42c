package org.casewright.workbench.pages.consult;

import org.casewright.dsl.print.Printer;
import org.casewright.engine.consult.Retention;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.frame.DomainSession;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** Lets the user confirm or correct a solution, and adds the case to the domain's text. */
@NonNullByDefault({})
final class RetainDialog extends SolutionDialog {
  private Text name;

  RetainDialog(DomainSession session, AnsweredQuery answered) {
    super(
        "Retain as Case",
        "Retain",
        560,
        heightFor(answered, Side.SOLUTION, Side.INFO),
        session,
        answered);
  }

  @Override
  protected void createBody(Composite parent) {
    createSolution(
        parent,
        "Correct the solution to the one that proved right. The query then joins the cases, and counts for the next answer.",
        answered.reply().answer().solution(),
        () -> {},
        Side.SOLUTION,
        Side.INFO);
    name = Widgets.field(Widgets.row(parent, 2), "&Name of the case", "the next free one");
  }

  @Override
  protected void proceed() {
    String id = name.getText();
    typed()
        .ifPresent(
            values ->
                finishWith(
                    (text, progress) -> {
                      Case confirmed =
                          new Retention(text.domain())
                              .confirm(
                                  id, answered.reply().query().problem().with(values), progress);
                      return new TextAndReport(
                          text.appended(
                              new Printer(text.domain().vocabulary()).singleCase(confirmed)),
                          "Added the case " + confirmed.id() + ".");
                    }));
  }
}
