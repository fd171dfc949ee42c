package org.casewright.workbench.pages.rules;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.casewright.domain.Domain;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.parts.LazyTab;
import org.casewright.workbench.pages.parts.ListRows;
import org.casewright.workbench.pages.parts.Parts;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;

/** Each rule with its worst flaw and its gain, above the selected one's details. */
final class RuleList extends LazyTab<List<RuleRow>> {
  private final Checks checks;
  private final DomainSession session;
  private List<String> selected = List.of();

  RuleList(CTabFolder folder, Checks checks, DomainSession session) {
    super(folder, "Rules", "Checking the rules");
    this.checks = checks;
    this.session = session;
  }

  @Override
  protected List<RuleRow> compute(Domain domain, Progress progress) {
    return RuleRow.all(domain, checks.of(domain, progress));
  }

  @Override
  protected Optional<String> nothingIn(Domain domain, List<RuleRow> rows) {
    return Optional.of(
            "There is nothing for a rule to change. Give an attribute the role of solution.")
        .filter(text -> domain.vocabulary().attributes(Side.SOLUTION).isEmpty());
  }

  @Override
  protected BiConsumer<Domain, List<RuleRow>> createBody(Composite parent) {
    SashForm sash = Parts.sash(parent, SWT.VERTICAL);
    DataTable table = new DataTable(sash, "rule");
    RuleCommands commands = new RuleCommands(table.extras(), session);
    RuleDetails details = new RuleDetails(sash, session);
    sash.setWeights(1, 1);
    Set<String> restored = new HashSet<>();
    // An edit may change the order, so the selection goes by name.
    table.onArranged(
        () -> {
          table.selectAll(row -> restored.contains(table.rows().text(row, 0)));
          restored.clear();
        });
    ListRows.keepSelection(table);
    table.onSelection(
        () -> {
          List<RuleRow> rows = ListRows.selected(table, RuleRow.class);
          selected = rows.stream().map(RuleRow::name).toList();
          commands.show(rows);
          rows.stream()
              .findFirst()
              .ifPresentOrElse(details::show, () -> details.invite(table.rows().size() == 0));
        });
    table.onOpen(
        row -> WorkspaceFiles.open(ListRows.selected(table, RuleRow.class).get(0).place()));
    return (domain, rows) -> {
      restored.addAll(selected);
      table.refit(RuleRow.table(rows));
    };
  }
}
