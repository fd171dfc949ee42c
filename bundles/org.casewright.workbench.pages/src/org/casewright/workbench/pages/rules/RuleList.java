package org.casewright.workbench.pages.rules;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.casewright.checking.RuleCoverage;
import org.casewright.checking.RuleStatus;
import org.casewright.domain.Domain;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.workbench.domain.Sources;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Rows;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.parts.LazyTab;
import org.casewright.workbench.pages.parts.ListRows;
import org.casewright.workbench.pages.parts.Parts;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** Each rule with its status, its evidence and its tests. */
final class RuleList extends LazyTab<RuleList.CheckedRules> {
  private final Checks checks;
  private final DomainSession session;

  record CheckedRules(List<RuleStatus> statuses, RuleCoverage coverage) {}

  RuleList(CTabFolder folder, Checks checks, DomainSession session) {
    super(folder, "Rules", "Checking the rules");
    this.checks = checks;
    this.session = session;
  }

  @Override
  protected CheckedRules compute(Domain domain, Progress progress) {
    return new CheckedRules(
        RuleStatus.ofAll(checks.of(domain, progress)), new RuleCoverage(domain));
  }

  @Override
  protected Optional<String> nothingIn(Domain domain, CheckedRules result) {
    Path knowledge = Sources.knowledgeFile(domain.source());
    return Optional.of(
            knowledge.equals(domain.source().file()) || !Files.exists(knowledge)
                ? "There are no rules here yet. Choose Learn… above, accept mined itemsets, or write rules in a .cw file."
                : "A table holds no rules. Select " + knowledge.getFileName() + " to see them.")
        .filter(text -> result.statuses().isEmpty());
  }

  @Override
  protected BiConsumer<Domain, CheckedRules> createBody(Composite parent) {
    SashForm sash = Parts.sash(parent, SWT.VERTICAL);
    DataTable table = new DataTable(sash, "rule");
    RuleDetails details = new RuleDetails(sash);
    sash.setWeights(1, 1);
    Button compose =
        Widgets.button(
            table.extras(),
            Icon.COMPOSE,
            "Compose…",
            () -> new ComposeDialog(shown(), selectedRules(table), session).open());
    compose.setToolTipText("Makes one rule of two or more selected ones");
    compose.setEnabled(false);
    ListRows.keepSelection(table);
    table.onSelection(
        () -> {
          List<RuleRow> selected = ListRows.selected(table, RuleRow.class);
          compose.setEnabled(selected.size() > 1);
          selected.stream()
              .findFirst()
              .ifPresentOrElse(
                  entry -> details.show(entry.domain(), entry.standing(), entry.coverage()),
                  details::clear);
        });
    table.onOpen(
        row ->
            WorkspaceFiles.open(
                shown().knowledge().placeOf("rule", selectedRules(table).get(0).name())));
    return (domain, result) -> table.refit(rows(domain, result));
  }

  /** Rows arrive a moment after their domain, so each one brings its own. */
  private record RuleRow(Domain domain, RuleStatus standing, RuleCoverage coverage) {}

  private static List<Rule> selectedRules(DataTable table) {
    return ListRows.selected(table, RuleRow.class).stream()
        .map(entry -> entry.standing().rule())
        .toList();
  }

  private static Rows rows(Domain domain, CheckedRules result) {
    RuleWords words = new RuleWords(domain.vocabulary());
    return new ListRows<>(
            result.statuses().stream()
                .map(standing -> new RuleRow(domain, standing, result.coverage()))
                .toList())
        .icons(entry -> Optional.of(entry.standing().severity().map(Icon::of).orElse(Icon.ACCEPT)))
        .column("Rule", entry -> entry.standing().rule().name())
        .column("Status", entry -> entry.standing().status())
        .column("Gain", entry -> entry.standing().evidence().gain().describe())
        .column("Origin", entry -> entry.standing().origin())
        .column("Pairs", entry -> entry.standing().evidence().all().pairs())
        .column("Confidence", entry -> RuleTexts.confidence(entry.standing().evidence().all()))
        .column("On neighbours", entry -> RuleTexts.confidence(entry.standing().evidence().near()))
        .column("Tests", entry -> entry.standing().testSummary())
        .column("Reading", entry -> words.rule(entry.standing().rule()));
  }
}
