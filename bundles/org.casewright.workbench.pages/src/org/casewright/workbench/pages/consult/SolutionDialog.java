package org.casewright.workbench.pages.consult;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;
import org.casewright.domain.forms.Field;
import org.casewright.domain.forms.Form;
import org.casewright.engine.consult.QueryForm.FieldGroup;
import org.casewright.engine.correct.CorrectOptions;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Severity;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.frame.EditedText;
import org.casewright.workbench.pages.parts.BackgroundDialog;
import org.casewright.workbench.pages.parts.Parts;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Spinner;

/** Asks for the right solution of a query. What is typed first goes into the solution. */
@NonNullByDefault({})
abstract class SolutionDialog extends BackgroundDialog {
  private static final int MOST_ROWS = 6;

  /** GTK complains of a scroll bar that is lower. */
  private static final int LEAST_HEIGHT = 50;

  final DomainSession session;
  final AnsweredQuery answered;
  private FormGrid inputs;
  private List<Field> fields;
  private List<String> doubted = List.of();

  SolutionDialog(
      String title,
      String verb,
      int width,
      int height,
      DomainSession session,
      AnsweredQuery answered) {
    super(title, verb, width, height);
    this.session = session;
    this.answered = answered;
  }

  /** The height of a dialog with these fields, a few more lines, and room for a message. */
  static int heightFor(AnsweredQuery answered, Side... sides) {
    return 220 + 36 * Math.min(MOST_ROWS, answered.form().form().fields(sides).size());
  }

  /**
   * @param offered is filled in unless the right solution is known
   */
  final void createSolution(
      Composite parent, String purpose, Description offered, Runnable edited, Side... sides) {
    Widgets.paragraph(Widgets.row(parent, 1), Widgets.literal(purpose));
    fields = answered.form().form().fields(sides);
    inputs = new FormGrid(parent, name -> edited.run(), () -> {});
    GridDataFactory.fillDefaults()
        .grab(true, fields.size() > MOST_ROWS)
        .hint(50, Math.max(LEAST_HEIGHT, Math.min(MOST_ROWS, fields.size()) * inputs.rowHeight()))
        .applyTo(inputs.canvas());
    inputs.setTexts(answered.textsOr(offered));
    inputs.show(List.of(new FieldGroup("", fields)));
  }

  /** The share by which a number may miss. It is asked for only if the solution has one. */
  final DoubleSupplier createTolerance(Composite row) {
    if (fields.stream().noneMatch(field -> field.attribute().isPlainNumber())) {
      return () -> CorrectOptions.USUAL_TOLERANCE;
    }
    Spinner percent =
        Parts.count(
            row, "T&olerance in %", (int) Math.round(100 * CorrectOptions.USUAL_TOLERANCE), 0, 100);
    percent.addListener(SWT.Modify, event -> toleranceChanged());
    return () -> percent.getSelection() / 100.0;
  }

  void toleranceChanged() {}

  @Override
  protected void start() {
    super.start();
    fields.stream().findFirst().ifPresent(field -> inputs.focus(field.name()));
  }

  /**
   * The typed values. It is empty, and the dialog says why, if they do not fit or lack a solution.
   * A symbol that no case has is taken only at the second call, since it may be a typo.
   */
  final Optional<Description> typed() {
    Map<String, String> texts = new HashMap<>(inputs.texts());
    texts.keySet().retainAll(fields.stream().map(Field::name).collect(Collectors.toSet()));
    Form form = answered.form().form();
    try {
      Description values = form.read(texts);
      List<String> doubts = form.doubts(values);
      if (values.only(Side.SOLUTION, answered.form().domain().vocabulary()).values().isEmpty()) {
        banner().show(Severity.ERROR, "Fill in the right solution.");
      } else if (!doubted.containsAll(doubts)) {
        doubted = doubts;
        banner()
            .show(
                Severity.WARNING,
                String.join("\n", doubts) + "\nIf it is meant so, go ahead once more.");
      } else {
        return Optional.of(values);
      }
    } catch (InputException misfit) {
      banner().show(misfit.diagnostics());
    }
    return Optional.empty();
  }

  /** Changes the text, closes the dialog if that succeeds, and says what was done. */
  final void finishWith(BiFunction<EditedText, Progress, TextAndReport> change) {
    finish(
        progress -> {
          AtomicReference<String> report = new AtomicReference<>("");
          session.editNow(
              text -> {
                TextAndReport changed = change.apply(text, progress);
                report.set(changed.report());
                return changed.text();
              },
              progress);
          return report.get();
        },
        session::tell);
  }

  /** A domain's new text, and a sentence on what is new in it. */
  record TextAndReport(String text, String report) {}
}
