package org.casewright.workbench.mining;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.casewright.dsl.print.DomainText;
import org.casewright.engine.CaseSource;
import org.casewright.engine.mine.MiningSettings;
import org.casewright.engine.mine.Step;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;

/** The fields of steps 1 to 8, of which one step's show at a time. */
final class SettingsForm {
  private final Map<Setting, Control> fields = new EnumMap<>(Setting.class);
  private final Map<Step, Composite> groups = new EnumMap<>(Step.class);
  private final Text solution;
  private final Text ignore;
  private CaseSource source;
  private Map<Setting, String> applied = Map.of();

  /** What the fields say, for a task to read. */
  record Input(CaseSource source, Map<Setting, String> texts) {}

  SettingsForm(Composite parent, CaseSource source, Runnable edited, Runnable entered) {
    this.source = source;
    for (Step step : Step.values()) {
      groups.put(step, Widgets.row(parent, 2));
    }
    Composite input = groups.getOrDefault(Step.INPUT, parent);
    solution = Widgets.field(input, "Solution columns", "as the file suggests");
    ignore = Widgets.field(input, "Ignored columns", "none");
    for (Setting setting : Setting.values()) {
      Composite group = groups.getOrDefault(setting.step(), parent);
      if (setting.isSwitch()) {
        Button box = Widgets.checkbox(group, setting.label(), edited);
        GridDataFactory.fillDefaults().span(2, 1).applyTo(box);
        fields.put(setting, box);
      } else {
        fields.put(setting, Widgets.field(group, setting.label(), setting.hint()));
      }
    }
    Stream.concat(
            Stream.of(solution, ignore), fields.values().stream().filter(Text.class::isInstance))
        .forEach(
            field -> {
              field.addListener(SWT.Modify, event -> edited.run());
              field.addListener(SWT.DefaultSelection, event -> entered.run());
            });
  }

  void show(Step shown) {
    groups.forEach(
        (step, group) -> Widgets.setShown(group, step == shown && group.getChildren().length > 0));
  }

  void load(CaseSource next, MiningSettings settings) {
    source = next;
    applied = Setting.texts(settings);
    solution.setText(Setting.join(source.solution()));
    ignore.setText(Setting.join(source.ignore()));
    solution.setEnabled(!DomainText.isDomainFile(source.file()));
    ignore.setEnabled(solution.getEnabled());
    applied.forEach(this::set);
  }

  /** Notes that a pipeline now stands for these fields. */
  void markApplied(Input input, CaseSource used) {
    source = used;
    applied = new HashMap<>(input.texts());
    applied.put(Setting.NEW_CUTS, "");
    set(Setting.NEW_CUTS, "");
    solution.setEnabled(!DomainText.isDomainFile(source.file()));
    ignore.setEnabled(solution.getEnabled());
  }

  void set(Setting setting, String text) {
    if (fields.get(setting) instanceof Button box) {
      box.setSelection(text.equals(Setting.ON));
    } else if (fields.get(setting) instanceof Text field) {
      field.setText(text);
    }
  }

  Input input() {
    Map<Setting, String> texts = new HashMap<>();
    fields.forEach(
        (setting, field) ->
            texts.put(
                setting,
                field instanceof Text text
                    ? text.getText()
                    : ((Button) field).getSelection() ? Setting.ON : ""));
    return new Input(
        new CaseSource(
            source.file(),
            Setting.split(solution.getText()),
            Setting.split(ignore.getText()),
            source.info(),
            source.ontology(),
            source.reading()),
        texts);
  }

  /** Whether a field of this step or an earlier one has been changed since it was applied. */
  boolean isEditedUpTo(Step step) {
    Input now = input();
    return !now.source().equals(source)
        || Arrays.stream(Setting.values())
            .anyMatch(
                setting ->
                    setting.step().compareTo(step) <= 0
                        && !now.texts().getOrDefault(setting, "").equals(applied.get(setting)));
  }
}
