package org.casewright.workbench.pages.consult;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import org.casewright.checking.gain.ChangedAnswer;
import org.casewright.discovery.correct.ProposedCorrection;
import org.casewright.dsl.CorrectedFile;
import org.casewright.dsl.edit.RuleEdits;
import org.casewright.engine.consult.Adviser;
import org.casewright.engine.correct.CorrectOptions;
import org.casewright.engine.correct.CorrectResult;
import org.casewright.engine.correct.CorrectionReport;
import org.casewright.engine.solve.SolutionWords;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Placeholder;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.parts.ListRows;
import org.casewright.workbench.pages.parts.Parts;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Takes the right solution, proposes rules that give it, and writes one with its test. */
@NonNullByDefault({})
final class CorrectionDialog extends SolutionDialog {
  private static final String PROPOSE = "Propose Rules";
  private static final String HINT =
      "The rules that would have given the right solution will stand here.";

  private DoubleSupplier tolerance;
  private Placeholder proposals;
  private Composite choices;
  private DataTable changed;
  private Text reason;
  private Optional<CorrectResult> result = Optional.empty();
  private int chosen;

  CorrectionDialog(DomainSession session, AnsweredQuery answered) {
    super("This Is Wrong", PROPOSE, 820, 520, session, answered);
  }

  @Override
  protected void createBody(Composite parent) {
    ((GridLayout) parent.getLayout()).verticalSpacing = 0;
    Description answer = answered.reply().answer().solution();
    createSolution(
        parent,
        (answer.values().isEmpty()
                ? "There is no answer."
                : "The answer is " + answered.adviser().words(answer) + ".")
            + " What should it be?",
        answer,
        this::outdate,
        Side.SOLUTION);
    tolerance = createTolerance(Parts.flow(parent));
    proposals = new Placeholder(parent, HINT);
    choices = Widgets.row(proposals.content(), 1);
    ((GridLayout) choices.getLayout()).verticalSpacing = 2;
    Widgets.heading(
        Widgets.row(proposals.content(), 1),
        "The held-out answers that the chosen rule changes, the worst first");
    changed = new DataTable(proposals.content(), "answer");
    changed.hideBar();
    reason =
        Widgets.field(
            Widgets.row(proposals.content(), 2),
            "&Because",
            "why the rule holds, in your own words");
  }

  @Override
  protected void start() {
    super.start();
    if (!answered.truth().isEmpty()) {
      proceed();
    }
  }

  @Override
  void toleranceChanged() {
    outdate();
  }

  @Override
  protected void proceed() {
    if (result.isPresent()) {
      accept(result.get());
      return;
    }
    double share = tolerance.getAsDouble();
    typed()
        .map(right -> new CorrectOptions(answered.name(), answered.reply().query(), right, share))
        .ifPresent(
            options ->
                runner()
                    .run(
                        "Finding rules",
                        progress ->
                            CorrectResult.of(answered.adviser().domain(), options, progress),
                        this::show));
  }

  private void outdate() {
    runner().abandon();
    banner().clear();
    result = Optional.empty();
    proposals.showText(HINT);
    getButton(IDialogConstants.OK_ID).setText(PROPOSE);
  }

  private void show(CorrectResult found) {
    if (found.proposals().isEmpty()) {
      proposals.showText(
          found.isRight()
              ? new CorrectionReport(found).summary()
              : "No rule was found that gives this solution and keeps the tests passing."
                  + " See whether one of the nearest cases is wrong, or retain the query as a case.");
      return;
    }
    result = Optional.of(found);
    Arrays.stream(choices.getChildren()).forEach(Control::dispose);
    RuleWords words = new RuleWords(found.domain().vocabulary());
    for (int index = 0; index < found.proposals().size(); index++) {
      int number = index;
      ProposedCorrection proposal = found.proposals().get(index);
      Button radio = new Button(choices, SWT.RADIO);
      radio.setText(
          Widgets.literal(
              "Rule " + (index + 1) + ": on held-out answers it " + proposal.gain().describe()));
      radio.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT));
      radio.setSelection(index == 0);
      radio.addListener(
          SWT.Selection,
          event -> {
            if (radio.getSelection()) {
              choose(found, number);
            }
          });
      Label rule = Widgets.paragraph(choices, Widgets.literal(words.rule(proposal.rule())));
      ((GridData) rule.getLayoutData()).horizontalIndent = 22;
    }
    choose(found, 0);
    proposals.showContent();
    proposals.layout(true, true);
    getButton(IDialogConstants.OK_ID).setText("Accept Rule");
  }

  private void choose(CorrectResult found, int number) {
    chosen = number;
    Adviser adviser = answered.adviser();
    Function<Description, String> answerWords = SolutionWords.forAnswers(found.domain().cases());
    changed.show(
        new ListRows<>(found.proposals().get(number).changed())
            .icons(one -> Optional.of(one.saved() > 0 ? Icon.ACCEPT : Icon.ERROR))
            .column("Case", ChangedAnswer::id)
            .column("Effect", one -> one.saved() > 0 ? "better" : "worse")
            .column("Before", one -> answerWords.apply(one.before()))
            .column("After", one -> answerWords.apply(one.after()))
            .column("Right", one -> adviser.words(one.truth())));
  }

  private void accept(CorrectResult found) {
    Rule proposed = found.proposals().get(chosen).rule();
    String because = reason.getText().strip();
    finishWith(
        (text, progress) -> {
          // A held-out case is among the sources of its own test, which may then fail.
          boolean withTest =
              !answered.isHeldOut() || found.testPassesIn(text.domain(), proposed, progress);
          String fallback =
              withTest
                  ? proposed.explanation()
                  : "Drafted from the wrong answer to " + answered.name() + ".";
          Rule rule = proposed.because(because.isEmpty() ? fallback : because);
          return withTest
              ? new TextAndReport(
                  CorrectedFile.added(text.text(), text.domain(), rule, found.test()),
                  "Added the rule " + rule.name() + " and the test " + found.test().name() + ".")
              : new TextAndReport(
                  new RuleEdits(text.domain(), text.file(), Map.of())
                      .add(text.text(), List.of(rule))
                      .text(),
                  "Added the rule "
                      + rule.name()
                      + ". It has no test, since a test cannot leave a case out.");
        });
  }
}
