package org.casewright.workbench.kit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** What is being typed into the fields of an editor, and would count only on Enter. */
public final class PendingInput {
  private static final String KEY = PendingInput.class.getName();

  private final Map<Text, WatchedField> touched = new LinkedHashMap<>();
  private final Runnable changed;

  private record WatchedField(Text text, Supplier<String> entered, Runnable enter) {
    boolean isPending() {
      return !text.isDisposed() && !text.getText().equals(entered.get());
    }
  }

  /**
   * @param root holds all the fields
   * @param changed is called when such typing may have begun or ended
   */
  public PendingInput(Composite root, Runnable changed) {
    this.changed = () -> Widgets.later(root, changed);
    root.setData(KEY, this);
  }

  /**
   * Makes a field known to the editor around it, if there is one.
   *
   * @param entered gives the field's text as it last counted
   * @param enter makes the present text count
   */
  public static void watch(Text text, Supplier<String> entered, Runnable enter) {
    for (Composite at = text.getParent(); at != null; at = at.getParent()) {
      if (at.getData(KEY) instanceof PendingInput input) {
        input.follow(new WatchedField(text, entered, enter));
      }
    }
  }

  public boolean exists() {
    return !pending().isEmpty();
  }

  public void enter() {
    pending().forEach(field -> field.enter().run());
    touched.clear();
    changed.run();
  }

  public void discard() {
    pending().forEach(field -> field.text().setText(field.entered().get()));
  }

  private List<WatchedField> pending() {
    return touched.values().stream().filter(WatchedField::isPending).toList();
  }

  private void follow(WatchedField field) {
    Runnable touch =
        () -> {
          touched.put(field.text(), field);
          changed.run();
        };
    field.text().addListener(SWT.Modify, event -> touch.run());
    for (int end : new int[] {SWT.DefaultSelection, SWT.FocusOut, SWT.Dispose}) {
      field
          .text()
          .addListener(
              end,
              event -> {
                touched.remove(field.text());
                changed.run();
              });
    }
    touch.run();
  }
}
