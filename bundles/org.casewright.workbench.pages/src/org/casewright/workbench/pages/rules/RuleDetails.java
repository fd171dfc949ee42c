package org.casewright.workbench.pages.rules;

import java.util.List;
import org.casewright.checking.RuleCoverage;
import org.casewright.checking.RuleStatus;
import org.casewright.domain.Domain;
import org.casewright.reports.Plot;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.workbench.kit.PlotCanvas;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.parts.Parts;
import org.casewright.workbench.pages.parts.Prose;
import org.casewright.workbench.pages.parts.Prose.ParagraphStyle;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;

/**
 * One rule in words and as a plot, with its flaws and its relatives, and the pairs for and against
 * it.
 */
final class RuleDetails {
  private final CTabFolder folder;
  private final StyledText summary;
  private final FixStrip fixes;
  private final PlotCanvas plot;
  private final PairTab confirming;
  private final PairTab contradicting;
  private final Runner runner;

  private record RulePortrait(Prose prose, Plot plot) {}

  RuleDetails(Composite parent, DomainSession session) {
    folder = Widgets.tabs(parent);
    SashForm panes = Parts.sash(Widgets.tab(folder, "Details"), SWT.HORIZONTAL);
    Composite words = Widgets.column(panes);
    summary = Widgets.prose(words);
    fixes = new FixStrip(words, session);
    plot = new PlotCanvas(panes);
    panes.setWeights(3, 2);
    confirming = new PairTab(folder, "Confirming Pairs");
    contradicting = new PairTab(folder, "Contradicting Pairs");
    runner = Runner.quiet(folder);
  }

  void show(RuleRow row) {
    if (row.standing().isPresent()) {
      show(row.domain(), row.standing().get(), row.coverage());
    } else {
      clear();
      new Prose()
          .add(ParagraphStyle.HEADING, row.name())
          .add(ParagraphStyle.PLAIN, row.reading())
          .add(ParagraphStyle.MUTED, "It is disabled, and takes no part in answers or exports.")
          .showIn(summary);
    }
  }

  private void show(Domain domain, RuleStatus standing, RuleCoverage coverage) {
    fixes.show(standing.findings());
    Evidence near = standing.evidence().near();
    confirming.show(standing.evidence().confirming(), near.confirmed() > 0, domain);
    contradicting.show(
        standing.evidence().contradicting(), near.confirmed() < near.pairs(), domain);
    runner.run(
        "Comparing rules",
        progress ->
            new RulePortrait(
                describe(domain, standing, coverage, progress), standing.evidence().plot(domain)),
        portrait -> {
          portrait.prose().showIn(summary);
          plot.show(portrait.plot());
        });
  }

  /** No rule is selected. */
  void invite(boolean hasNoRules) {
    clear();
    new Prose()
        .add(
            ParagraphStyle.MUTED,
            hasNoRules
                ? "There are no rules yet. Choose Learn… or Mine above, or add one of your own."
                : "")
        .showIn(summary);
  }

  private void clear() {
    runner.abandon();
    new Prose().showIn(summary);
    fixes.show(List.of());
    plot.clear();
    confirming.clear();
    contradicting.clear();
  }

  private static Prose describe(
      Domain domain, RuleStatus standing, RuleCoverage coverage, Progress progress) {
    Rule rule = standing.rule();
    Prose prose = RuleTexts.opening(rule, domain);
    prose.add(ParagraphStyle.HEADING, standing.findings().isEmpty() ? "" : "Findings");
    standing.findings().forEach(finding -> RuleTexts.addFinding(prose, 1, finding, domain));
    prose.section(
        "Evidence",
        List.of(
            standing.evidence().describeGain(),
            evidence("All pairs of cases", standing.evidence().all()),
            evidence("Each case with its nearest neighbours", standing.evidence().near())));
    prose.add(ParagraphStyle.HEADING, standing.tests().isEmpty() ? "" : "Tests");
    standing
        .tests()
        .forEach(
            test ->
                prose.add(
                    test.passed() ? ParagraphStyle.PLAIN : ParagraphStyle.CAUTION,
                    1,
                    "“"
                        + test.test().name()
                        + "” "
                        + (test.passed() ? "passes." : "fails. " + test.failure())));
    return prose
        .section("Covers", RuleTexts.readings(coverage.coveredBy(rule, progress), domain))
        .section("Follows from", RuleTexts.readings(coverage.derivation(rule), domain));
  }

  private static String evidence(String among, Evidence evidence) {
    return among
        + ": "
        + (evidence.pairs() == 0 ? "it fires on none" : RuleWords.evidence(evidence))
        + ".";
  }
}
