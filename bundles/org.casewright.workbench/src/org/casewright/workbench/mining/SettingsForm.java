package org.casewright.workbench.mining;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.casewright.discovery.settings.Step;
import org.casewright.domain.CaseSource;
import org.casewright.dsl.print.DomainText;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;

/** The settings of steps 1 to 8 as they are typed. Only the step on show has its fields. */
final class SettingsForm {
  private final Composite fields;
  private final Runnable edited;
  private final Runnable entered;
  private final Map<Setting, String> texts;
  private Step step = Step.INPUT;
  private CaseSource source;
  private Input applied;

  /** What the fields say, for a task to read. */
  record Input(CaseSource source, Map<Setting, String> texts) {}

  /**
   * @param entered is called when Enter is pressed in a field
   */
  SettingsForm(Composite parent, Input start, Runnable edited, Runnable entered) {
    fields = Widgets.row(parent, 2);
    this.edited = edited;
    this.entered = entered;
    texts = new HashMap<>(start.texts());
    source = start.source();
    applied = start;
  }

  void show(Step shown) {
    step = shown;
    Arrays.stream(fields.getChildren()).forEach(Control::dispose);
    if (step == Step.INPUT && !DomainText.isDomainFile(source.file())) {
      field(
          "Solution columns",
          "as the file suggests",
          Setting.join(source.solution()),
          text -> setColumns(Setting.split(text), source.ignore()));
      field(
          "Ignored columns",
          "none",
          Setting.join(source.ignore()),
          text -> setColumns(source.solution(), Setting.split(text)));
    }
    Arrays.stream(Setting.values()).filter(setting -> setting.step() == step).forEach(this::add);
    Widgets.setShown(fields, fields.getChildren().length > 0);
    fields.layout();
    fields.requestLayout();
  }

  private void add(Setting setting) {
    String text = texts.getOrDefault(setting, "");
    if (setting.isSwitch()) {
      Button box =
          Widgets.checkbox(
              fields,
              setting.label(),
              () -> {
                texts.compute(setting, (same, old) -> Setting.ON.equals(old) ? "" : Setting.ON);
                edited.run();
              });
      box.setSelection(text.equals(Setting.ON));
      GridDataFactory.fillDefaults().span(2, 1).applyTo(box);
    } else {
      field(setting.label(), setting.hint(), text, typed -> texts.put(setting, typed));
    }
  }

  private void field(String label, String hint, String text, Consumer<String> typed) {
    Text field = Widgets.field(fields, label, hint);
    field.setText(text);
    field.addListener(
        SWT.Modify,
        event -> {
          typed.accept(field.getText());
          edited.run();
        });
    field.addListener(SWT.DefaultSelection, event -> entered.run());
  }

  private void setColumns(List<String> solution, List<String> ignore) {
    source =
        new CaseSource(
            source.file(), solution, ignore, source.info(), source.ontology(), source.reading());
  }

  /** Notes that a pipeline over these cases now stands for this input. */
  void markApplied(Input input, CaseSource used) {
    Map<Setting, String> done = new HashMap<>(input.texts());
    done.put(Setting.NEW_CUTS, "");
    texts.put(Setting.NEW_CUTS, "");
    source = used;
    applied = new Input(used, done);
  }

  void set(Setting setting, String text) {
    texts.put(setting, text);
    show(step);
    edited.run();
  }

  Input input() {
    return new Input(source, Map.copyOf(texts));
  }

  /** Whether a field of this step or an earlier one has been changed since it was applied. */
  boolean isEditedUpTo(Step last) {
    return !source.equals(applied.source())
        || Arrays.stream(Setting.values())
            .anyMatch(
                setting ->
                    setting.step().compareTo(last) <= 0
                        && !Objects.equals(texts.get(setting), applied.texts().get(setting)));
  }
}
