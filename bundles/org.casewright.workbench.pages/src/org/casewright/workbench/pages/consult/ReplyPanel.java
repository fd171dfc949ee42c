package org.casewright.workbench.pages.consult;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.casewright.engine.consult.Reply;
import org.casewright.runtime.solve.Explanation;
import org.casewright.runtime.solve.Explanation.Topic;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.parts.Parts;
import org.casewright.workbench.pages.parts.Prose;
import org.casewright.workbench.pages.parts.Prose.ParagraphStyle;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The next question, the answer with its reasons, and what can be done with it. */
final class ReplyPanel {
  private final DomainSession session;
  private final QuestionCard question;
  private final StyledText text;
  private final Button everything;
  private final List<Button> actions;
  private Optional<AnsweredQuery> shown = Optional.empty();

  /**
   * @param answered as the {@link QuestionCard} calls it
   */
  ReplyPanel(Composite parent, DomainSession session, BiConsumer<String, String> answered) {
    this.session = session;
    Composite framed = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(framed);
    GridDataFactory.fillDefaults()
        .grab(false, true)
        .applyTo(new Label(framed, SWT.SEPARATOR | SWT.VERTICAL));
    Composite column = Widgets.column(framed);
    question = new QuestionCard(column, answered);
    text = Widgets.prose(column);
    Composite bar = Parts.flow(column);
    actions =
        List.of(
            Widgets.button(bar, "Save as &Test…", () -> open(TestDialog::new)),
            Widgets.button(bar, "&Retain as Case…", () -> open(RetainDialog::new)),
            Widgets.button(bar, "This &Is Wrong…", this::correct));
    everything = Widgets.checkbox(bar, "Sho&w every detail", () -> shown.ifPresent(this::render));
    everything.setToolTipText(
        "Adds the rules that did not fire, the alternatives, and how each chance was estimated");
    outdate();
  }

  void show(AnsweredQuery next) {
    shown = Optional.of(next);
    if (next.diagnoses()) {
      question.show(next.reply().question(), next.form());
    } else {
      question.hide();
    }
    if (next.reply().query().isEmpty()) {
      shown = Optional.empty();
      new Prose()
          .add(
              ParagraphStyle.MUTED,
              (next.diagnoses() ? "Answer the questions, or fill" : "Fill")
                  + " in what you know of the problem. The answer follows as you type."
                  + " An empty field is an unknown value.")
          .showIn(text);
    } else {
      actions.forEach(button -> button.setEnabled(true));
      render(next);
    }
  }

  /** Keeps the answer to be read, but not to be acted on. */
  void outdate() {
    actions.forEach(button -> button.setEnabled(false));
  }

  /** Says why there is no answer. */
  void tell(ParagraphStyle style, String sentence) {
    shown = Optional.empty();
    outdate();
    question.hide();
    new Prose().add(style, sentence).showIn(text);
  }

  void keep(IDialogSettings into) {
    into.put("details", everything.getSelection());
  }

  void restore(IDialogSettings from) {
    everything.setSelection(from.getBoolean("details"));
  }

  /** No rule has a part in a diagnosis, so only a case can correct one. */
  private void correct() {
    open(
        shown.filter(AnsweredQuery::diagnoses).isPresent()
            ? RetainDialog::new
            : CorrectionDialog::new);
  }

  private void open(BiFunction<DomainSession, AnsweredQuery, SolutionDialog> dialog) {
    shown.ifPresent(answered -> dialog.apply(session, answered).open());
  }

  private void render(AnsweredQuery answered) {
    Reply reply = answered.reply();
    Prose prose = new Prose();
    reply
        .headlines()
        .forEach(
            line ->
                prose
                    .add(ParagraphStyle.TITLE, line.text())
                    .add(ParagraphStyle.PLAIN, line.certainty()));
    if (!answered.truth().isEmpty()) {
      prose
          .add(ParagraphStyle.HEADING, "The true solution: " + answered.truth())
          .add(
              answered.agreement().isFault() ? ParagraphStyle.CAUTION : ParagraphStyle.PLAIN,
              answered.agreement().sentence());
    }
    answered.doubts().forEach(doubt -> prose.add(ParagraphStyle.CAUTION, doubt));
    (everything.getSelection() ? reply.details() : reply.reasons())
        .forEach(part -> add(prose, part, 0));
    prose.showIn(text);
  }

  private static void add(Prose prose, Explanation part, int depth) {
    ParagraphStyle style =
        switch (part.topic()) {
          case CAUTION -> ParagraphStyle.CAUTION;
          case DETAIL, IDLE_RULE, SOURCE -> ParagraphStyle.MUTED;
          case SOLUTION, DIFFERENCE, RULE -> ParagraphStyle.PLAIN;
        };
    boolean isHeading = depth == 0 && (!part.parts().isEmpty() || part.topic() == Topic.SOLUTION);
    prose.add(isHeading ? ParagraphStyle.HEADING : style, depth, part.text());
    part.parts().forEach(inner -> add(prose, inner, depth + 1));
  }
}
