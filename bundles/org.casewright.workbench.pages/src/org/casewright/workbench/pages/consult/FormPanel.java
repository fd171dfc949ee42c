package org.casewright.workbench.pages.consult;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.casewright.domain.forms.Field;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/**
 * A labelled input for each field. The texts outlive the inputs, of which a search shows a part.
 */
final class FormPanel {
  /** Native inputs are slow to make, so they come a few at a time and only so many at once. */
  private static final int BATCH = 4;

  private static final int MOST_SHOWN = 60;
  private static final int LONGEST_MENU = 40;
  private static final int WIDEST_LABEL = 190;

  private final Text search;
  private final ScrolledComposite scroller;
  private final Map<String, String> texts = new HashMap<>();
  private final Runnable edited;
  private final Runnable entered;
  private List<Field> fields = List.of();

  /**
   * @param edited called when the user changes a text
   * @param entered called when the user presses Enter
   */
  FormPanel(Composite parent, Runnable edited, Runnable entered) {
    this.edited = edited;
    this.entered = entered;
    search = new Text(Widgets.row(parent, 1), SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL);
    search.setMessage("Find an attribute");
    GridDataFactory.fillDefaults().grab(true, false).applyTo(search);
    search.addListener(SWT.Modify, event -> rebuild());
    Widgets.setShown(search.getParent(), false);
    scroller = Widgets.fill(new ScrolledComposite(parent, SWT.V_SCROLL));
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    scroller.setShowFocusedControl(true);
  }

  void show(List<Field> next) {
    if (!next.equals(fields)) {
      fields = next;
      Widgets.setShown(search.getParent(), next.size() > MOST_SHOWN / 2);
      search.setText("");
      rebuild();
    }
  }

  Map<String, String> texts() {
    return Map.copyOf(texts);
  }

  void setTexts(Map<String, String> next) {
    texts.clear();
    texts.putAll(next);
    rebuild();
  }

  private void rebuild() {
    Control old = scroller.getContent();
    Composite grid = new Composite(scroller, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(3).margins(8, 6).spacing(6, 4).applyTo(grid);
    scroller.setContent(grid);
    if (old != null) {
      old.dispose();
    }
    String wanted = search.getText().strip().toLowerCase(Locale.ROOT);
    List<Field> found =
        fields.stream()
            .filter(field -> field.name().toLowerCase(Locale.ROOT).contains(wanted))
            .sorted(Comparator.comparing(field -> fields.size() > MOST_SHOWN && !isTelling(field)))
            .toList();
    Widgets.later(() -> addFrom(0, found, grid));
  }

  /** Where not all fields fit, those that say something come first. */
  private boolean isTelling(Field field) {
    String text = texts.getOrDefault(field.name(), "");
    return !text.isBlank() && !text.equals(Symbols.NO.toString());
  }

  private void addFrom(int start, List<Field> found, Composite grid) {
    if (grid.isDisposed()) {
      return;
    }
    int shown = Math.min(found.size(), MOST_SHOWN);
    int end = Math.min(start + BATCH, shown);
    found.subList(start, end).forEach(field -> add(field, grid));
    if (end < shown) {
      grid.getDisplay().timerExec(1, () -> addFrom(end, found, grid));
      return;
    }
    if (shown < found.size()) {
      GridDataFactory.fillDefaults()
          .span(3, 1)
          .applyTo(
              Widgets.label(
                  grid, Numbers.grouped(found.size() - shown) + " more; find them by name above."));
    }
    scroller.setMinHeight(grid.computeSize(SWT.DEFAULT, SWT.DEFAULT).y);
    grid.layout();
  }

  private void add(Field field, Composite grid) {
    Label label = Widgets.label(grid, Widgets.literal(field.name()));
    label.setToolTipText(Widgets.literal(field.name()));
    GridDataFactory.swtDefaults()
        .hint(Math.min(WIDEST_LABEL, label.computeSize(SWT.DEFAULT, SWT.DEFAULT).x), SWT.DEFAULT)
        .applyTo(label);
    String text = texts.getOrDefault(field.name(), "");
    boolean needsDialog = field.isSet() || field.choices().size() > LONGEST_MENU;
    if (field.choices().isEmpty() || needsDialog) {
      Text input = new Text(grid, SWT.BORDER);
      input.setMessage(field.hint());
      input.setText(text);
      wire(input, field, input::getText, needsDialog ? 1 : 2);
      if (needsDialog) {
        Widgets.button(grid, "…", () -> ChoiceDialog.choose(field, input))
            .setToolTipText("Choose from the known values");
      }
    } else {
      Combo input = new Combo(grid, SWT.DROP_DOWN);
      input.setItems(field.choices().toArray(String[]::new));
      input.setText(text);
      // Scrolling the form must not change the value under the pointer.
      input.addListener(SWT.MouseVerticalWheel, event -> event.doit = input.isFocusControl());
      wire(input, field, input::getText, 2);
    }
  }

  private void wire(Control input, Field field, Supplier<String> text, int columns) {
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .span(columns, 1)
        .hint(80, SWT.DEFAULT)
        .applyTo(input);
    input.addListener(
        SWT.Modify,
        event -> {
          texts.put(field.name(), text.get());
          edited.run();
        });
    input.addListener(SWT.DefaultSelection, event -> entered.run());
  }
}
