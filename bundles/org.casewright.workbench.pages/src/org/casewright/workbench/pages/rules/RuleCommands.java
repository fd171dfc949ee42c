package org.casewright.workbench.pages.rules;

import java.util.List;
import java.util.function.BiFunction;
import org.casewright.checking.RuleStatus;
import org.casewright.dsl.edit.RuleRevisions;
import org.casewright.runtime.rules.Rule;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.parts.Parts;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Spinner;

/** The buttons that change the selected rules. */
final class RuleCommands {
  private static final int HIGHEST_PRIORITY = 9999;

  private final DomainSession session;
  private final Button enabling;
  private final Button keep;
  private final Button compose;
  private final Button delete;
  private final Spinner priority;
  private List<RuleRow> selected = List.of();
  private List<Rule> rules = List.of();
  private boolean isShowing;

  /**
   * @param bar has a row layout
   */
  RuleCommands(Composite bar, DomainSession session) {
    this.session = session;
    Widgets.button(
        bar,
        Icon.ADD,
        "&Add…",
        () -> session.whenOpened(domain -> new NewRuleDialog(session, domain).open()));
    enabling = Widgets.button(bar, "D&isable", this::toggle);
    enabling.setToolTipText("A disabled rule stays in the text, and takes no part");
    delete = Widgets.button(bar, "&Delete", () -> revise(RuleRevisions::delete));
    keep = Widgets.button(bar, "&Keep", () -> revise(RuleRevisions::keep));
    keep.setToolTipText("Makes a learned rule your own, so that learning again leaves it");
    compose =
        Widgets.button(
            bar,
            Icon.COMPOSE,
            "Compose…",
            () -> new ComposeDialog(session.domain().orElseThrow(), rules, session).open());
    compose.setToolTipText("Makes one rule of two or more selected ones");
    priority = Parts.count(bar, "&Priority", 0, -HIGHEST_PRIORITY, HIGHEST_PRIORITY);
    priority.setToolTipText("Of two rules that clash, the higher wins");
    priority.addListener(SWT.Selection, event -> prioritise());
    show(List.of());
  }

  void show(List<RuleRow> rows) {
    boolean isOther = !names(rows).equals(names(selected));
    selected = rows;
    rules = rows.stream().flatMap(row -> row.standing().stream()).map(RuleStatus::rule).toList();
    enabling.setText(rules.isEmpty() && !rows.isEmpty() ? "E&nable" : "D&isable");
    enabling.setEnabled(!rows.isEmpty());
    delete.setEnabled(!rows.isEmpty());
    keep.setEnabled(rules.stream().anyMatch(Rule::learned));
    compose.setEnabled(rules.size() > 1);
    priority.setEnabled(!rules.isEmpty());
    // The rows lag behind a user who is still stepping.
    if (isOther
        || !priority.isFocusControl()
        || rows.stream().allMatch(row -> session.isCurrent(row.domain()))) {
      isShowing = true;
      priority.setSelection(rules.isEmpty() ? 0 : rules.get(0).priority());
      isShowing = false;
    }
  }

  private void toggle() {
    boolean enabled = rules.isEmpty();
    revise((revisions, names) -> revisions.setEnabled(names, enabled));
  }

  private void prioritise() {
    int wanted = priority.getSelection();
    if (!isShowing) {
      revise((revisions, names) -> revisions.setPriority(names, wanted));
    }
  }

  private void revise(BiFunction<RuleRevisions, List<String>, String> change) {
    List<String> names = names(selected);
    session.edit(
        "Changing rules",
        text -> change.apply(new RuleRevisions(text.parsed(), text.domain()), names),
        made -> {});
  }

  private static List<String> names(List<RuleRow> rows) {
    return rows.stream().map(RuleRow::name).toList();
  }
}
