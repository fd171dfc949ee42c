package org.casewright.workbench.views.rules;

import java.util.List;
import org.casewright.checking.RuleCoverage;
import org.casewright.checking.RuleStatus;
import org.casewright.domain.Domain;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.views.parts.Prose;
import org.casewright.workbench.views.parts.Prose.ParagraphStyle;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;

/** One rule in words, with its flaws and its relatives, and the pairs for and against it. */
final class RuleDetails {
  private final CTabFolder folder;
  private final StyledText summary;
  private final PairTab confirming;
  private final PairTab contradicting;
  private final Runner runner;

  RuleDetails(Composite parent) {
    folder = Widgets.tabs(parent);
    summary = Widgets.prose(Widgets.tab(folder, "Details"));
    confirming = new PairTab(folder, "Confirming Pairs");
    contradicting = new PairTab(folder, "Contradicting Pairs");
    runner = Runner.quiet(folder);
  }

  void show(Domain domain, RuleStatus standing, RuleCoverage coverage) {
    Evidence near = standing.evidence().near();
    confirming.show(standing.evidence().confirming(), near.confirmed() > 0, domain);
    contradicting.show(
        standing.evidence().contradicting(), near.confirmed() < near.pairs(), domain);
    runner.run(
        "Comparing rules",
        progress -> describe(domain, standing, coverage, progress),
        prose -> prose.showIn(summary));
  }

  void clear() {
    runner.abandon();
    new Prose().showIn(summary);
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
            "Held-out answers, beside the other rules: it "
                + standing.evidence().gain().describe()
                + ".",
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
