package org.casewright.workbench.pages.consult;

import java.util.function.DoubleSupplier;
import org.casewright.checking.TestRun;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.discovery.correct.QueryTests;
import org.casewright.dsl.print.Printer;
import org.casewright.rules.RuleTest;
import org.casewright.runtime.Progress;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.frame.EditedText;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** Adds the query to the domain's text as a test. */
@NonNullByDefault({})
final class TestDialog extends SolutionDialog {
  private Text name;
  private DoubleSupplier tolerance;

  TestDialog(DomainSession session, AnsweredQuery answered) {
    super("Save as Test", "Save Test", 560, heightFor(answered, Side.SOLUTION), session, answered);
  }

  @Override
  protected void createBody(Composite parent) {
    createSolution(
        parent,
        "Each check will put this query, and expect this solution."
            + (answered.options().equals(DiagnosisOptions.DEFAULT)
                ? ""
                : " A test uses the automatic strategy and threshold."),
        answered.reply().answer().exact(),
        () -> {},
        Side.SOLUTION);
    Composite row = Widgets.row(parent, 2);
    name = Widgets.field(row, "&Name of the test", answered.name());
    tolerance = createTolerance(row);
  }

  @Override
  protected void proceed() {
    String title = name.getText().isBlank() ? answered.name() : name.getText().strip();
    double share = tolerance.getAsDouble();
    typed()
        .ifPresent(
            right -> finishWith((text, progress) -> add(text, title, right, share, progress)));
  }

  private TextAndReport add(
      EditedText text, String title, Description right, double share, Progress progress) {
    StatedQuery query = answered.reply().query();
    RuleTest test =
        answered.diagnoses()
            ? QueryTests.diagnosing(text.domain(), title, query, right)
            : QueryTests.solving(text.domain(), title, query, right, share);
    TestRun.TestResult result = TestRun.ofOne(text.domain(), test, progress);
    return new TextAndReport(
        text.appended(new Printer(text.domain().vocabulary()).test(test)),
        "Added the test \""
            + test.name()
            + "\", which "
            + (result.passed() ? "passes." : "fails. " + result.failure()));
  }
}
