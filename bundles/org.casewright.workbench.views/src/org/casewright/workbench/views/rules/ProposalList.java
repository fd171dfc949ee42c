package org.casewright.workbench.views.rules;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.casewright.core.Numbers;
import org.casewright.core.Progress;
import org.casewright.dsl.print.Printer;
import org.casewright.engine.Domain;
import org.casewright.engine.accept.Proposal;
import org.casewright.engine.compose.Composing;
import org.casewright.engine.mine.MiningPipeline;
import org.casewright.engine.mine.MiningSettings;
import org.casewright.rules.Rule;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.views.parts.Listing;
import org.casewright.workbench.views.parts.Page;
import org.casewright.workbench.views.parts.Prose;
import org.casewright.workbench.views.parts.Prose.Style;
import org.casewright.workbench.views.parts.Writing;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** The rules that the domain's patterns propose when they are matched against mined itemsets. */
final class ProposalList extends Page<List<Proposal>> {
  private final Consumer<String> report;

  ProposalList(CTabFolder folder, Consumer<String> report) {
    super(folder, "Proposals", "Matching the patterns");
    this.report = report;
  }

  @Override
  protected List<Proposal> compute(Domain domain, Progress progress) {
    return domain.knowledge().patterns().isEmpty()
        ? List.of()
        : Proposal.from(
            domain,
            Composing.itemsets(new MiningPipeline(domain, MiningSettings.DEFAULT).run(progress)),
            progress);
  }

  @Override
  protected Optional<String> nothingIn(Domain domain, List<Proposal> proposals) {
    return Optional.of(
            domain.knowledge().patterns().isEmpty()
                ? "There are no patterns. A pattern in a .cw file is a rule with variables, which mined itemsets fill in."
                : "The patterns propose nothing that the rules do not say already.")
        .filter(text -> proposals.isEmpty());
  }

  @Override
  protected BiConsumer<Domain, List<Proposal>> createBody(Composite parent) {
    Explained<Proposal> list = new Explained<>(parent, "proposal", Proposal.class, this::describe);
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
                new Listing<>(proposals)
                    .column("Rule", proposal -> proposal.rule().name())
                    .column("Pattern", Proposal::pattern),
                Proposal::rule,
                domain));
  }

  private Prose describe(Proposal proposal) {
    return RuleTexts.opening(proposal.rule(), shown())
        .add(
            Style.PLAIN,
            "From the pattern "
                + proposal.pattern()
                + ", which "
                + Numbers.count(proposal.itemsets().size(), "itemset")
                + " matched.");
  }

  private void accept(Runner adding, Domain domain, List<Proposal> chosen) {
    List<Rule> rules = chosen.stream().map(Proposal::rule).toList();
    adding.run(
        "Adding rules",
        progress ->
            Writing.append(
                domain,
                Numbers.count(rules.size(), "rule"),
                new Printer(domain.vocabulary()).rules(rules)),
        report);
  }
}
