package org.casewright.workbench.pages.consult;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.casewright.domain.forms.Field;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;

/** The controls in which one field is typed or chosen. Its owner places them. */
final class FieldInput {
  /** The first entry of a menu, which empties the field. */
  private static final String NOT_ASKED = "(not asked)";

  private static final int LONGEST_MENU = 40;

  private final Control input;
  private final Optional<Button> chooser;
  private boolean isSetting;

  /**
   * @param edited is given each text that the user makes
   * @param entered called when the user presses Enter
   */
  FieldInput(Composite parent, Field field, Consumer<String> edited, Runnable entered) {
    boolean needsDialog = field.isSet() || field.choices().size() > LONGEST_MENU;
    if (field.attribute().isText()) {
      input = new Text(parent, SWT.BORDER | SWT.MULTI | SWT.WRAP);
      input.addListener(SWT.Traverse, event -> event.doit |= event.keyCode == SWT.TAB);
      chooser = Optional.empty();
    } else if (field.choices().isEmpty() || needsDialog) {
      Text text = new Text(parent, SWT.BORDER);
      text.setMessage(field.hint());
      input = text;
      chooser =
          field.choices().isEmpty()
              ? Optional.empty()
              : Optional.of(Widgets.button(parent, "…", () -> ChoiceDialog.choose(field, text)));
      chooser.ifPresent(button -> button.setToolTipText("Choose from the known values"));
    } else {
      Combo combo = new Combo(parent, SWT.DROP_DOWN);
      combo.setItems(
          Stream.concat(Stream.of(NOT_ASKED), field.choices().stream()).toArray(String[]::new));
      // Scrolling the form must not change the value under the pointer.
      combo.addListener(SWT.MouseVerticalWheel, event -> event.doit = false);
      input = combo;
      chooser = Optional.empty();
    }
    input.addListener(
        SWT.Modify,
        event -> {
          if (!isSetting) {
            edited.accept(text());
          }
        });
    input.addListener(SWT.DefaultSelection, event -> entered.run());
  }

  List<Control> controls() {
    return Stream.concat(Stream.of(input), chooser.stream()).toList();
  }

  String text() {
    String text = input instanceof Combo combo ? combo.getText() : ((Text) input).getText();
    return text.equals(NOT_ASKED) ? "" : text;
  }

  /** This is no edit of the user's. */
  void setText(String text) {
    if (!text.equals(text())) {
      isSetting = true;
      if (input instanceof Combo combo) {
        combo.setText(text);
      } else {
        ((Text) input).setText(text);
      }
      isSetting = false;
    }
  }

  /** What is typed next replaces the text. */
  void focus() {
    input.setFocus();
    if (input instanceof Combo combo) {
      combo.setSelection(new Point(0, combo.getText().length()));
    } else {
      ((Text) input).selectAll();
    }
  }

  boolean hasFocus() {
    return controls().stream().anyMatch(Control::isFocusControl);
  }

  void setBounds(int x, int y, int width, int height) {
    int taken = chooser.isPresent() ? height + 8 : 0;
    input.setBounds(x, y, width - taken, height);
    chooser.ifPresent(button -> button.setBounds(x + width - taken + 2, y, taken - 2, height));
  }
}
