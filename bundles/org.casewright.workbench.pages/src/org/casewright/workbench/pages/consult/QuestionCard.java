package org.casewright.workbench.pages.consult;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.casewright.domain.forms.Field;
import org.casewright.engine.consult.QueryForm;
import org.casewright.runtime.diagnosis.DiagnosisText;
import org.casewright.runtime.diagnosis.Question;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.parts.Parts;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.RowDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** The next question, to be answered where it stands. */
final class QuestionCard {
  private static final int MOST_BUTTONS = 8;

  private final Composite card;
  private final Label title;
  private final Label purpose;
  private final BiConsumer<String, String> answered;
  private Composite answers;
  private Optional<Field> asked = Optional.empty();

  /**
   * @param answered is given the attribute and its text, which is empty if the question is skipped
   */
  QuestionCard(Composite parent, BiConsumer<String, String> answered) {
    this.answered = answered;
    card = Widgets.column(parent);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(card);
    Composite words = Widgets.row(card, 1);
    ((GridLayout) words.getLayout()).verticalSpacing = 2;
    title = Widgets.paragraph(words, "");
    title.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT));
    purpose = Widgets.paragraph(words, "");
    answers = Parts.flow(card);
    GridDataFactory.fillDefaults().applyTo(new Label(card, SWT.SEPARATOR | SWT.HORIZONTAL));
    hide();
  }

  void hide() {
    Widgets.setShown(card, false);
  }

  void show(Optional<Question> question, QueryForm form) {
    Optional<Field> field = question.flatMap(one -> form.field(one.attribute()));
    title.setText(
        Widgets.literal(
            question.map(one -> "Next question: " + one.attribute()).orElse("No next question")));
    purpose.setText(
        Widgets.literal(
            question
                .map(DiagnosisText::purpose)
                .map(text -> "It is asked " + text + ".")
                .orElse(DiagnosisText.NOTHING_TO_ASK)));
    if (!field.equals(asked)) {
      asked = field;
      Control focus = card.getDisplay().getFocusControl();
      boolean hadFocus = focus != null && focus.getParent() == answers;
      Composite next = Parts.flow(card);
      next.moveAbove(answers);
      field.ifPresent(one -> offer(next, one));
      if (hadFocus) {
        next.setFocus();
      }
      answers.dispose();
      answers = next;
    }
    Widgets.setShown(answers, field.isPresent());
    Widgets.setShown(card, true);
    card.getParent().layout(true, true);
  }

  private void offer(Composite row, Field field) {
    Consumer<String> give = text -> answered.accept(field.name(), text);
    if (!field.isSet() && !field.choices().isEmpty() && field.choices().size() <= MOST_BUTTONS) {
      field
          .choices()
          .forEach(
              choice -> Widgets.button(row, Widgets.literal(choice), () -> give.accept(choice)));
    } else {
      AtomicReference<String> typed = new AtomicReference<>("");
      Runnable enter =
          () -> Optional.of(typed.get()).filter(text -> !text.isBlank()).ifPresent(give);
      Control input = new FieldInput(row, field, typed::set, enter).controls().get(0);
      RowDataFactory.swtDefaults().hint(120, SWT.DEFAULT).applyTo(input);
      Widgets.button(row, "Answer", enter);
    }
    Widgets.button(row, Icon.POSTPONE, "Skip", () -> give.accept(""))
        .setToolTipText("Asks for something else");
  }
}
