package org.casewright.workbench.views.rules;

import java.nio.file.Path;
import java.util.List;
import org.casewright.core.FilePaths;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.dsl.DomainFiles;
import org.casewright.engine.learn.LearnOptions;
import org.casewright.engine.learn.LearnResult;
import org.casewright.engine.learn.Learning;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Severity;
import org.casewright.runtime.rules.Rule;
import org.casewright.workbench.domain.Sources;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.views.parts.BackgroundDialog;
import org.casewright.workbench.views.parts.Parts;
import org.casewright.workbench.views.parts.Writing;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Spinner;

/** Learns similarities, retrieval and rules, and writes them into the cases' {@code .cw} file. */
@NonNullByDefault({})
final class LearnDialog extends BackgroundDialog {
  private static final int MOST_RULES = 10_000;

  private final CaseSource source;
  private Spinner most;

  private record LearnPreview(String sentence, List<Diagnostic> diagnostics) {}

  LearnDialog(CaseSource source) {
    super("Learn Rules", "Learn", 520, 135);
    this.source = source;
  }

  @Override
  protected void createBody(Composite parent) {
    Widgets.paragraph(
        parent,
        Widgets.literal(
            "Learns similarities, retrieval and a small set of rules from the cases, and writes them to "
                + Writing.fileName(source)
                + ". Only what is marked as learned there is replaced, and only by something clearly better."));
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
    Path file = Sources.knowledgeFile(source);
    RulesView view = Parts.reveal(RulesView.ID, RulesView.class);
    view.learning()
        .run(
            "Learning rules",
            progress -> learn(file, options, progress),
            learned -> {
              view.turnTo(
                  CaseSource.of(file),
                  learned.diagnostics().isEmpty() ? Severity.NOTE : Severity.WARNING,
                  (learned.sentence() + "\n" + Banner.text(learned.diagnostics())).strip());
            });
  }

  private LearnPreview learn(Path file, LearnOptions options, Progress progress) {
    Domain domain = Writing.domainOf(source, progress);
    requireLearnedIn(file, domain.knowledge());
    LearnResult result = Learning.learn(domain, options, progress);
    progress.checkCancelled();
    String sentence =
        Writing.change(
            file,
            result.summary() + " Wrote",
            text -> DomainFiles.withLearned(text, file, result.domain(), result.setAside()));
    return new LearnPreview(sentence, result.diagnostics());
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
            "Select it, and learn there.");
      }
    }
  }
}
