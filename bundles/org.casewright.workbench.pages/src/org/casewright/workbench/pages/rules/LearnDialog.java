package org.casewright.workbench.pages.rules;

import java.nio.file.Path;
import org.casewright.core.FilePaths;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.dsl.DomainFiles;
import org.casewright.engine.learn.LearnOptions;
import org.casewright.engine.learn.LearnResult;
import org.casewright.engine.learn.Learning;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Severity;
import org.casewright.runtime.rules.Rule;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.parts.BackgroundDialog;
import org.casewright.workbench.pages.parts.Parts;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Spinner;

/** Learns similarities, retrieval and rules, and writes them into the cases' {@code .cw} file. */
@NonNullByDefault({})
final class LearnDialog extends BackgroundDialog {
  private static final int MOST_RULES = 10_000;

  private final DomainSession session;
  private final Runner learning;
  private final Banner report;
  private Spinner most;

  LearnDialog(DomainSession session, Runner learning, Banner report) {
    super("Learn Rules", "Learn", 520, 135);
    this.session = session;
    this.learning = learning;
    this.report = report;
  }

  @Override
  protected void createBody(Composite parent) {
    Widgets.paragraph(
        parent,
        "Learns similarities, retrieval and a small set of rules from the cases. Only what the file marks as learned is replaced, and only by something clearly better.");
    Composite row = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(8, 0).applyTo(row);
    most =
        Parts.count(
            row, "&Most rules, your own included", LearnOptions.DEFAULT.mostRules(), 0, MOST_RULES);
  }

  @Override
  protected void proceed() {
    LearnOptions options = new LearnOptions(most.getSelection());
    close();
    learning.run(
        "Learning rules",
        progress -> learn(options, progress),
        learned ->
            report.show(
                learned.diagnostics().stream().allMatch(one -> one.severity() == Severity.NOTE)
                    ? Severity.NOTE
                    : Severity.WARNING,
                (learned.summary() + "\n" + Banner.text(learned.diagnostics())).strip()));
  }

  private LearnResult learn(LearnOptions options, Progress progress) {
    Domain domain = session.open(progress);
    requireLearnedIn(domain.source().file(), domain.knowledge());
    LearnResult result = Learning.learn(domain, options, progress);
    session.editNow(
        text ->
            DomainFiles.withLearned(text.text(), text.file(), result.domain(), result.setAside()),
        progress);
    return result;
  }

  /** Only this file's learned rules are replaced, so those of an import would stand twice. */
  private static void requireLearnedIn(Path file, Knowledge knowledge) {
    for (Rule rule : knowledge.rules()) {
      Place place = knowledge.placeOf("rule", rule.name());
      if (rule.learned() && !FilePaths.isSame(Path.of(place.file()), file)) {
        throw new InputException(
            "learned-elsewhere",
            place,
            "The learned rules stand in this imported file.",
            "Open it, and learn there.");
      }
    }
  }
}
