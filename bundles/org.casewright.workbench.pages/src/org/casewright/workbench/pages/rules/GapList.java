package org.casewright.workbench.pages.rules;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.casewright.checking.Gap;
import org.casewright.domain.Domain;
import org.casewright.runtime.Progress;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.Rows;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.parts.LazyTab;
import org.casewright.workbench.pages.parts.ListRows;
import org.casewright.workbench.pages.parts.Parts;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;

/** Frequent differences between neighbours that no rule handles, with the pairs that show them. */
final class GapList extends LazyTab<List<Gap>> {
  private final Checks checks;

  GapList(CTabFolder folder, Checks checks) {
    super(folder, "Gaps", "Looking for gaps");
    this.checks = checks;
  }

  @Override
  protected List<Gap> compute(Domain domain, Progress progress) {
    return checks.gaps(domain, progress);
  }

  @Override
  protected Optional<String> nothingIn(Domain domain, List<Gap> gaps) {
    return Optional.of(
            "No frequent difference between neighbouring cases goes with a change of solution that the rules miss.")
        .filter(text -> gaps.isEmpty());
  }

  @Override
  protected BiConsumer<Domain, List<Gap>> createBody(Composite parent) {
    Widgets.paragraph(
        Widgets.row(parent, 1),
        "Neighbouring cases often differ in these ways while their solutions change, and no rule makes that change.");
    SashForm sash = Parts.sash(parent, SWT.VERTICAL);
    DataTable table = new DataTable(sash, "gap");
    DataTable pairs = new DataTable(sash, "pair");
    ListRows.keepSelection(table);
    table.onSelection(
        () ->
            pairs.refit(
                ListRows.selected(table, Gap.class).stream()
                    .findFirst()
                    .map(gap -> RuleTexts.pairs(gap.pairs(), shown().cases()))
                    .orElse(Rows.NONE)));
    return (domain, gaps) ->
        table.refit(
            new ListRows<>(gaps)
                .column("Difference", Gap::difference)
                .column("Change of solution", Gap::change)
                .column("Pairs", gap -> gap.pairs().size())
                .column(
                    "Of all unexplained",
                    gap -> ListRows.share((double) gap.pairs().size() / gap.unexplained())));
  }
}
