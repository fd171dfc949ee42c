package org.casewright.workbench.pages.attributes;

import java.util.Optional;
import java.util.function.Consumer;
import org.casewright.workbench.kit.PendingInput;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.parts.Parts;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;

/** A labelled line whose text counts on Enter, or when the focus leaves it. */
final class TypedField {
  private final Composite pair;
  private final Text text;
  private final Consumer<String> entered;
  private String shown = "";
  private Object subject = "";

  /**
   * @param strip was made by {@link Parts#flow}
   */
  TypedField(Composite strip, String label, int width, Consumer<String> entered) {
    this.entered = entered;
    pair = labelled(strip, label);
    text = new Text(pair, SWT.BORDER);
    GridDataFactory.swtDefaults().hint(width, SWT.DEFAULT).applyTo(text);
    text.addListener(SWT.FocusOut, event -> commit());
    text.addListener(SWT.DefaultSelection, event -> commit());
    PendingInput.watch(text, () -> shown, this::commit);
  }

  /** The parent of a control that stays beside its label. */
  static Composite labelled(Composite strip, String label) {
    Composite pair = new Composite(strip, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).applyTo(pair);
    Widgets.label(pair, label);
    return pair;
  }

  /** Hides a control of a strip together with its room, or brings it back. */
  static void setShown(Control control, boolean isShown) {
    if (control.getVisible() != isShown) {
      RowData data = new RowData();
      data.exclude = !isShown;
      control.setLayoutData(data);
      control.setVisible(isShown);
      control.requestLayout();
    }
  }

  /**
   * What is being typed stays for as long as the subject does.
   *
   * @param value empty hides the field
   */
  void show(Object next, Optional<String> value) {
    if (!next.equals(subject) || text.getText().equals(shown) || !text.isFocusControl()) {
      if (!text.getText().equals(value.orElse(""))) {
        text.setText(value.orElse(""));
      }
    }
    subject = next;
    shown = value.orElse("");
    setShown(pair, value.isPresent());
  }

  TypedField hinting(String hint, String tip) {
    text.setMessage(hint);
    text.setToolTipText(tip);
    return this;
  }

  void setEnabled(boolean enabled) {
    text.setEnabled(enabled);
  }

  private void commit() {
    if (!text.getText().equals(shown)) {
      shown = text.getText();
      entered.accept(shown.strip());
    }
  }
}
