package org.casewright.workbench.pages.cases;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.casewright.checking.audit.Suspicion;
import org.casewright.domain.Domain;
import org.casewright.domain.decisions.CaseDecision;
import org.casewright.dsl.edit.CaseEdits;
import org.casewright.engine.consult.AuditReport;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Spelling;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Placeholder;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.parts.ListRows;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** The audit's findings, the surest first, with what can be done about the selected ones. */
final class AuditPanel {
  private final DataTable table;
  private final Placeholder placeholder;
  private final Runner runner;
  private final Button fix;
  private final Button setAside;
  private final Button confirm;

  /**
   * @param bySuspect the findings by the names of the cases that their fixes would change
   */
  record AuditedCases(List<Suspicion> findings, Map<String, List<Suspicion>> bySuspect) {}

  AuditPanel(Composite parent, CaseCommands commands) {
    placeholder = new Placeholder(parent, "");
    runner = new Runner(new Banner(parent));
    table = new DataTable(placeholder.content(), "finding");
    fix = Widgets.button(table.extras(), Icon.ACCEPT, "Fix", () -> commands.fix(selected()));
    fix.setToolTipText(
        "Corrects each selected finding to its likely value, or sets the copies aside");
    setAside =
        Widgets.button(
            table.extras(),
            "Set Aside…",
            () -> commands.decide(suspects(), CaseDecision.Action.SET_ASIDE, sharedEvidence()));
    confirm =
        Widgets.button(
            table.extras(),
            "Confirm…",
            () -> commands.decide(suspects(), CaseDecision.Action.CONFIRM, ""));
    confirm.setToolTipText("Records that the cases are right as they are");
    ListRows.keepSelection(table);
    table.onSelection(this::enable);
    table.onArranged(this::enable);
  }

  DataTable table() {
    return table;
  }

  List<Suspicion> selected() {
    return ListRows.selected(table, Suspicion.class);
  }

  /** The findings so far stay in sight until the new ones are known. */
  void show(Domain domain, Consumer<AuditedCases> then) {
    runner.run(
        "Auditing the cases",
        progress -> audit(domain, progress),
        audited -> {
          if (audited.findings().isEmpty()) {
            placeholder.showText(
                "The audit finds no duplicate, contradiction, outlier, rare spelling or doubtful solution.");
          } else {
            placeholder.showContent();
          }
          // Other findings are about to stand in the selected rows.
          if (table.selection().length > 1) {
            table.table().deselectAll();
          }
          table.refit(
              new ListRows<>(audited.findings())
                  .icons(one -> Optional.of(one.isGrave() ? Icon.WARNING : Icon.INFO))
                  .column("Finding", one -> one.fault().code().replace('-', ' '))
                  .column("Cases", one -> Spelling.list(one.cases()))
                  .column("Evidence", Suspicion::evidence)
                  .column("Fix", Suspicion::fix));
          then.accept(audited);
        });
  }

  private static AuditedCases audit(Domain domain, Progress progress) {
    List<Suspicion> findings = AuditReport.of(domain, progress).findings();
    Map<String, List<Suspicion>> bySuspect = new HashMap<>();
    findings.forEach(
        one ->
            one.suspects()
                .forEach(id -> bySuspect.computeIfAbsent(id, first -> new ArrayList<>()).add(one)));
    return new AuditedCases(findings, bySuspect);
  }

  private List<String> suspects() {
    return selected().stream().flatMap(one -> one.suspects().stream()).distinct().toList();
  }

  private String sharedEvidence() {
    return selected().size() == 1 ? selected().get(0).evidence() : "";
  }

  private void enable() {
    List<Suspicion> selected = selected();
    fix.setEnabled(selected.stream().anyMatch(CaseEdits::canFix));
    setAside.setEnabled(!selected.isEmpty());
    confirm.setEnabled(!selected.isEmpty());
  }
}
