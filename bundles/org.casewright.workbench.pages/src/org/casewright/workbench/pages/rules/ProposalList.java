package org.casewright.workbench.pages.rules;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.casewright.discovery.accept.PatternInstance;
import org.casewright.discovery.mine.MiningPipeline;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.domain.Domain;
import org.casewright.dsl.print.Printer;
import org.casewright.engine.compose.Composing;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Rule;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.parts.LazyTab;
import org.casewright.workbench.pages.parts.ListRows;
import org.casewright.workbench.pages.parts.Prose;
import org.casewright.workbench.pages.parts.Prose.ParagraphStyle;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** The rules that the domain's patterns propose when they are matched against mined itemsets. */
final class ProposalList extends LazyTab<List<PatternInstance>> {
  private final DomainSession session;

  ProposalList(CTabFolder folder, DomainSession session) {
    super(folder, "Proposals", "Matching the patterns");
    this.session = session;
  }

  @Override
  protected List<PatternInstance> compute(Domain domain, Progress progress) {
    return domain.knowledge().patterns().isEmpty()
        ? List.of()
        : PatternInstance.from(
            domain,
            Composing.itemsets(new MiningPipeline(domain, MiningSettings.DEFAULT).run(progress)),
            progress);
  }

  @Override
  protected Optional<String> nothingIn(Domain domain, List<PatternInstance> proposals) {
    return Optional.of(
            domain.knowledge().patterns().isEmpty()
                ? "There are no patterns. A pattern in a .cw file is a rule with variables, which mined itemsets fill in."
                : "The patterns propose nothing that the rules do not say already.")
        .filter(text -> proposals.isEmpty());
  }

  @Override
  protected BiConsumer<Domain, List<PatternInstance>> createBody(Composite parent) {
    TableWithDetails<PatternInstance> list =
        new TableWithDetails<>(parent, "proposal", PatternInstance.class, this::describe);
    list.onOpen(proposal -> shown().knowledge().placeOf("pattern", proposal.pattern()));
    Runner adding = new Runner(banner());
    Button accept =
        Widgets.button(
            list.table().extras(),
            Icon.ACCEPT,
            "Accept",
            () -> accept(adding, shown(), list.selected()));
    accept.setToolTipText("Adds the selected rules to the domain's file");
    list.table().onSelection(() -> accept.setEnabled(!list.selected().isEmpty()));
    return (domain, proposals) ->
        list.show(
            RuleTexts.withRule(
                new ListRows<>(proposals)
                    .column("Rule", proposal -> proposal.rule().name())
                    .column("Pattern", PatternInstance::pattern),
                PatternInstance::rule,
                domain));
  }

  private Prose describe(PatternInstance proposal) {
    return RuleTexts.opening(proposal.rule(), shown())
        .add(
            ParagraphStyle.PLAIN,
            "From the pattern "
                + proposal.pattern()
                + ", which "
                + Numbers.count(proposal.itemsets().size(), "itemset")
                + " matched.");
  }

  private void accept(Runner adding, Domain domain, List<PatternInstance> chosen) {
    List<Rule> rules = chosen.stream().map(PatternInstance::rule).toList();
    adding.run(
        "Adding rules",
        progress -> {
          String printed = new Printer(domain.vocabulary()).rules(rules);
          session.editNow(text -> text.appended(printed), progress);
          return "Added " + Numbers.count(rules.size(), "rule") + ".";
        },
        session::tell);
  }
}
