package org.casewright.workbench.pages.consult;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.casewright.domain.forms.Field;
import org.casewright.engine.consult.QueryForm.FieldGroup;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/**
 * A row for each field, with its name, its input, and room beside them for cases. Native inputs are
 * slow to make, so only the rows in and near sight have them. The texts outlive the inputs.
 */
final class FormGrid {
  private static final int BATCH = 3;
  private static final int NEAR_ROWS = 20;
  private static final int TEXT_LINES = 6;
  private static final int MARGIN = 8;
  private static final int INPUT_WIDTH = 150;
  private static final int OUT_OF_SIGHT = -1000;

  private final Canvas canvas;
  private final Consumer<String> edited;
  private final Runnable entered;
  private final Map<String, String> texts = new HashMap<>();
  private final SortedMap<Integer, RowControls> made = new TreeMap<>();
  private final int rowHeight;
  private final int lineHeight;
  private List<FieldGroup> groups = List.of();
  private List<FormRow> rows = List.of();
  private int widestName;
  private boolean hasCasesBeside;
  private boolean isMaking;

  /**
   * @param field empty for the heading of a group
   * @param top from the top of the first row
   */
  record FormRow(String title, Optional<Field> field, int top, int height) {
    boolean isText() {
      return field.filter(one -> one.attribute().isText()).isPresent();
    }
  }

  private record RowControls(Label label, Optional<FieldInput> input) {
    List<Control> inputs() {
      return input.map(FieldInput::controls).orElse(List.of());
    }
  }

  /**
   * @param edited is told the field whose text the user has changed
   * @param entered called when the user presses Enter
   */
  FormGrid(Composite parent, Consumer<String> edited, Runnable entered) {
    this.edited = edited;
    this.entered = entered;
    canvas = Widgets.fill(new Canvas(parent, SWT.V_SCROLL | SWT.H_SCROLL | SWT.DOUBLE_BUFFERED));
    canvas.getHorizontalBar().setVisible(false);
    Combo sample = new Combo(canvas, SWT.DROP_DOWN);
    rowHeight = sample.computeSize(SWT.DEFAULT, SWT.DEFAULT).y + 2;
    sample.dispose();
    lineHeight = extent("Ag").y;
    canvas.addListener(SWT.Resize, event -> arrange());
    canvas.getVerticalBar().addListener(SWT.Selection, event -> arrange());
  }

  Canvas canvas() {
    return canvas;
  }

  int rowHeight() {
    return rowHeight;
  }

  int lineHeight() {
    return lineHeight;
  }

  /** Narrows the inputs. */
  void leaveRoomForCases() {
    hasCasesBeside = true;
  }

  /** Keeps the texts, the scroll position and the focus. */
  void show(List<FieldGroup> next) {
    if (next.equals(groups)) {
      return;
    }
    Optional<String> focused = focusedRow().map(index -> rows.get(index).title());
    List.copyOf(made.keySet()).forEach(this::drop);
    groups = next;
    List<FormRow> all = new ArrayList<>();
    int top = 0;
    for (FieldGroup group : next) {
      if (!group.title().isEmpty()) {
        all.add(new FormRow(group.title(), Optional.empty(), top, lineHeight + MARGIN));
        top += lineHeight + MARGIN;
      }
      for (Field field : group.fields()) {
        int height = field.attribute().isText() ? TEXT_LINES * lineHeight + MARGIN : rowHeight;
        all.add(new FormRow(field.name(), Optional.of(field), top, height));
        top += height;
      }
    }
    rows = all;
    widestName =
        rows.stream()
            .filter(row -> row.field().isPresent())
            .map(FormRow::title)
            .sorted(Comparator.comparingInt(name -> -name.length()))
            .limit(NEAR_ROWS)
            .mapToInt(name -> extent(name).x)
            .max()
            .orElse(0);
    arrange();
    focused.ifPresent(this::focus);
  }

  /** Those that are not blank. */
  Map<String, String> texts() {
    return Map.copyOf(texts);
  }

  void setTexts(Map<String, String> next) {
    texts.clear();
    next.forEach(this::note);
    made.forEach(
        (index, controls) ->
            controls
                .input()
                .ifPresent(
                    input -> input.setText(texts.getOrDefault(rows.get(index).title(), ""))));
  }

  /** Shows a field, and selects its text. */
  void focus(String name) {
    indexOf(name)
        .ifPresent(
            index -> {
              make(index);
              made.get(index).input().ifPresent(FieldInput::focus);
              reveal(index);
            });
  }

  void reveal(String name) {
    indexOf(name).ifPresent(this::reveal);
  }

  /** The rows in sight, with their tops as they lie on the canvas. */
  List<FormRow> rowsInSight() {
    return rows.stream()
        .filter(this::isInSight)
        .map(row -> new FormRow(row.title(), row.field(), row.top() - scrolled(), row.height()))
        .toList();
  }

  boolean hasText() {
    return rows.stream().anyMatch(FormRow::isText);
  }

  int inputLeft() {
    return Math.min(widestName, canvas.getClientArea().width * 3 / 10) + 2 * MARGIN;
  }

  int inputRight() {
    int width = canvas.getClientArea().width;
    return hasCasesBeside
        ? inputLeft() + Math.max(INPUT_WIDTH, hasText() ? width * 3 / 10 : 0)
        : width - MARGIN;
  }

  private OptionalInt indexOf(String name) {
    return IntStream.range(0, rows.size())
        .filter(
            index -> rows.get(index).field().isPresent() && rows.get(index).title().equals(name))
        .findFirst();
  }

  private void reveal(int index) {
    FormRow row = rows.get(index);
    int lowest = row.top() + row.height() - canvas.getClientArea().height;
    boolean isFirst = index == 0 || rows.get(index - 1).field().isEmpty();
    scrollTo(
        Math.min(
            rows.get(isFirst ? Math.max(0, index - 1) : index).top(),
            Math.max(lowest, scrolled())));
  }

  private void scrollTo(int top) {
    canvas.getVerticalBar().setSelection(Math.max(0, top));
    arrange();
  }

  private int scrolled() {
    return canvas.getVerticalBar().getSelection();
  }

  private boolean isInSight(FormRow row) {
    return row.top() + row.height() > scrolled()
        && row.top() < scrolled() + canvas.getClientArea().height;
  }

  private void arrange() {
    int room = Math.max(1, canvas.getClientArea().height);
    int whole = Math.max(room, rows.stream().mapToInt(FormRow::height).sum());
    canvas
        .getVerticalBar()
        .setValues(Math.min(scrolled(), whole - room), 0, whole, room, rowHeight, room);
    canvas.getVerticalBar().setVisible(whole > room);
    made.keySet().forEach(this::place);
    canvas.redraw();
    if (!isMaking) {
      isMaking = true;
      Widgets.later(canvas, this::makeSome);
    }
  }

  /** The rows in sight come first. Those near them are there for the Tab key. */
  private void makeSome() {
    int middle = scrolled() + canvas.getClientArea().height / 2;
    int reach = canvas.getClientArea().height / 2 + NEAR_ROWS * rowHeight;
    IntPredicate isNear = index -> Math.abs(rows.get(index).top() - middle) <= reach;
    Optional<Integer> focused = focusedRow();
    List<Integer> far =
        made.keySet().stream()
            .filter(index -> !isNear.test(index) && !focused.equals(Optional.of(index)))
            .limit(2 * BATCH)
            .toList();
    far.forEach(this::drop);
    List<Integer> due =
        IntStream.range(0, rows.size())
            .filter(index -> isNear.test(index) && !made.containsKey(index))
            .boxed()
            .sorted(Comparator.comparing(index -> !isInSight(rows.get(index))))
            .limit(BATCH)
            .toList();
    due.forEach(this::make);
    isMaking = !due.isEmpty() || !far.isEmpty();
    if (isMaking) {
      Widgets.later(canvas, this::makeSome);
    }
  }

  private void make(int index) {
    if (made.containsKey(index)) {
      return;
    }
    FormRow row = rows.get(index);
    String title = Widgets.literal(row.title());
    Label label =
        row.field().isPresent() ? Widgets.label(canvas, title) : Widgets.heading(canvas, title);
    label.setToolTipText(title);
    RowControls controls = new RowControls(label, row.field().map(this::input));
    for (Control control : controls.inputs()) {
      control.addListener(SWT.FocusIn, event -> reveal(index));
      if (control instanceof Combo) {
        control.addListener(
            SWT.MouseVerticalWheel, event -> scrollTo(scrolled() - event.count * rowHeight / 2));
      }
    }
    made.put(index, controls);
    place(index);
    canvas.setTabList(
        made.values().stream().flatMap(one -> one.inputs().stream()).toArray(Control[]::new));
  }

  private FieldInput input(Field field) {
    FieldInput input =
        new FieldInput(
            canvas,
            field,
            text -> {
              note(field.name(), text);
              edited.accept(field.name());
            },
            entered);
    input.setText(texts.getOrDefault(field.name(), ""));
    return input;
  }

  private void note(String name, String text) {
    if (text.isBlank()) {
      texts.remove(name);
    } else {
      texts.put(name, text);
    }
  }

  private void place(int index) {
    FormRow row = rows.get(index);
    RowControls controls = made.get(index);
    int top = isInSight(row) ? row.top() - scrolled() : OUT_OF_SIGHT;
    int left = inputLeft();
    int right = inputRight();
    controls
        .label()
        .setBounds(
            MARGIN,
            top + (Math.min(rowHeight, row.height()) - lineHeight) / 2,
            (row.field().isPresent() ? left : right) - MARGIN - 2,
            lineHeight);
    controls
        .input()
        .ifPresent(input -> input.setBounds(left, top + 1, right - left, row.height() - 2));
  }

  private void drop(int index) {
    RowControls controls = made.remove(index);
    controls.label().dispose();
    controls.inputs().forEach(Control::dispose);
  }

  private Optional<Integer> focusedRow() {
    return made.keySet().stream()
        .filter(index -> made.get(index).input().filter(FieldInput::hasFocus).isPresent())
        .findFirst();
  }

  private Point extent(String text) {
    GC measuring = new GC(canvas);
    Point extent = measuring.stringExtent(text);
    measuring.dispose();
    return extent;
  }
}
