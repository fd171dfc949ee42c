package org.casewright.workbench.pages.rules;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.casewright.domain.Domain;
import org.casewright.rules.analysis.Finding;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Rule;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.parts.LazyTab;
import org.casewright.workbench.pages.parts.ListRows;
import org.casewright.workbench.pages.parts.Prose;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Composite;

/** All that the analysis found, with each conflict's counterexample. */
final class FindingList extends LazyTab<List<Finding>> {
  private final Checks checks;
  private final DomainSession session;

  FindingList(CTabFolder folder, Checks checks, DomainSession session) {
    super(folder, "Findings", "Checking the rules");
    this.checks = checks;
    this.session = session;
  }

  @Override
  protected List<Finding> compute(Domain domain, Progress progress) {
    return checks.of(domain, progress).findings().stream()
        .filter(finding -> !finding.code().equals("evidence"))
        .sorted(Comparator.comparing(finding -> finding.diagnostic().severity()))
        .toList();
  }

  @Override
  protected Optional<String> nothingIn(Domain domain, List<Finding> findings) {
    return Optional.of("The analysis finds no conflict, no redundancy and no other flaw.")
        .filter(text -> findings.isEmpty());
  }

  @Override
  protected BiConsumer<Domain, List<Finding>> createBody(Composite parent) {
    TableWithDetails<Finding> list =
        new TableWithDetails<>(
            parent, "finding", Finding.class, finding -> describe(finding, shown()));
    FixStrip fixes = new FixStrip(list.below(), session);
    list.table().onSelection(() -> fixes.show(list.selected()));
    list.onOpen(finding -> finding.diagnostic().place());
    return (domain, findings) ->
        list.show(
            new ListRows<>(findings)
                .icons(finding -> Optional.of(Icon.of(finding.diagnostic().severity())))
                .column("Kind", finding -> finding.code().replace('-', ' '))
                .column("Severity", finding -> finding.diagnostic().severity().word())
                .column("Rule", Finding::rule)
                .column("Message", finding -> finding.diagnostic().text()));
  }

  private static Prose describe(Finding finding, Domain domain) {
    Prose prose = new Prose();
    RuleTexts.addFinding(prose, 0, finding, domain);
    List<Rule> involved =
        domain.knowledge().rules().stream()
            .filter(
                rule ->
                    rule.name().equals(finding.rule()) || finding.others().contains(rule.name()))
            .toList();
    return prose.section("Rules", RuleTexts.readings(involved, domain));
  }
}
