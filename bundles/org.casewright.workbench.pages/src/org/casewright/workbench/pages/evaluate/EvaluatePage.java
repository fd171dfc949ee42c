package org.casewright.workbench.pages.evaluate;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.casewright.core.FilePaths;
import org.casewright.domain.Domain;
import org.casewright.engine.consult.Purpose;
import org.casewright.engine.evaluate.Assessment;
import org.casewright.engine.evaluate.EvaluateOptions;
import org.casewright.engine.learn.LearnOptions;
import org.casewright.reports.HtmlPage;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Outputs;
import org.casewright.workbench.kit.Placeholder;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.pages.frame.DomainPage;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.partitions.PartitionDialog;
import org.casewright.workbench.pages.parts.Parts;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.program.Program;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Spinner;

/** Cross-validates adaptation or diagnosis. */
@NonNullByDefault({})
public final class EvaluatePage extends DomainPage {

  private static final int MOST_FOLDS = 1000;
  private static final String EMPTY_HINT =
      "Evaluate solves each case from the others, so that nothing learned has seen the case that it is tested on.";

  private Combo purpose;
  private Spinner folds;
  private Button learning;
  private Button partitions;
  private Button save;
  private Placeholder results;
  private Runner evaluating;
  private Runner saving;
  private Optional<Evaluated> shown = Optional.empty();
  private boolean isFirstShown = true;

  private record Evaluated(Domain domain, Assessment assessment) {}

  public EvaluatePage(DomainSession session) {
    super(session, "Evaluate");
  }

  @Override
  protected void createBody(Composite parent) {
    evaluating = new Runner(banner());
    saving = new Runner(banner());
    Composite bar = Widgets.row(parent, 8);
    purpose = Widgets.choice(bar, List.of("Adaptation", "Diagnosis"), this::purposeChanged);
    folds = Parts.count(bar, "F&olds", EvaluateOptions.DEFAULT.folds(), 2, MOST_FOLDS);
    learning = Widgets.checkbox(bar, "&Learn rules around the written ones", () -> {});
    Widgets.button(bar, Icon.RUN, "Ev&aluate", this::evaluate);
    Parts.gap(bar);
    partitions =
        Widgets.button(
            bar, Icon.LEARN, "Learn &Partitions…", () -> new PartitionDialog(session()).open());
    save =
        Widgets.button(bar, Icon.EXPORT, "Save &Report…", () -> shown.ifPresent(this::askToSave));
    save.setEnabled(false);
    banner().moveBelow(bar);
    results = new Placeholder(parent, EMPTY_HINT);
  }

  @Override
  protected void show(Domain opened) {
    if (isFirstShown) {
      isFirstShown = false;
      purpose.select(Purpose.suiting(opened).ordinal());
    }
    purposeChanged();
    warnIfStale();
  }

  /** Writes the evaluation on show as one HTML file. */
  public void saveReport(Path file) {
    HtmlPage page = shown.orElseThrow().assessment().page();
    saving.run(
        "Saving the report",
        progress -> {
          Outputs.save(file, Assessment.REPORT, out -> out.write(page.toHtml()));
          return file;
        },
        written ->
            banner()
                .show(
                    Icon.INFO,
                    "Saved " + file.getFileName() + ".",
                    "Open",
                    () -> Program.launch(file.toString())));
  }

  private void askToSave(Evaluated evaluated) {
    WorkspaceFiles.askWhereToSave(
            getSite().getShell(),
            FilePaths.stem(evaluated.domain().source().file()) + "-evaluation.html")
        .ifPresent(this::saveReport);
  }

  private Purpose purpose() {
    return Purpose.values()[purpose.getSelectionIndex()];
  }

  private void purposeChanged() {
    boolean adapts = purpose() == Purpose.ADAPT;
    Widgets.setShown(learning, adapts);
    Widgets.setShown(partitions, !adapts);
  }

  private void evaluate() {
    Domain domain = domain().orElseThrow();
    Purpose chosen = purpose();
    EvaluateOptions options =
        new EvaluateOptions(
            folds.getSelection(),
            Optional.of(LearnOptions.DEFAULT.mostRules())
                .filter(most -> learning.getVisible() && learning.getSelection()));
    evaluating.run(
        "Evaluating",
        progress -> new Evaluated(domain, Assessment.of(domain, chosen, options, progress)),
        this::present);
  }

  private void present(Evaluated evaluated) {
    shown = Optional.of(evaluated);
    save.setEnabled(true);
    banner().show(evaluated.assessment().diagnostics());
    warnIfStale();
    AssessmentPanel.fill(results.content(), evaluated.assessment());
    results.showContent();
  }

  private void warnIfStale() {
    if (shown.filter(evaluated -> evaluated.domain() != domain().orElse(null)).isPresent()) {
      banner()
          .show(
              Icon.WARNING,
              "The files have changed since this evaluation.",
              "Evaluate Again",
              this::evaluate);
    }
  }
}
