package org.casewright.workbench.pages.evaluate;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.casewright.core.FilePaths;
import org.casewright.core.OutputKind;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.dsl.Domains;
import org.casewright.dsl.print.AttributeText;
import org.casewright.engine.consult.Purpose;
import org.casewright.engine.diff.DiffReport;
import org.casewright.engine.diff.VersionDiff;
import org.casewright.engine.evaluate.Assessment;
import org.casewright.engine.evaluate.EvaluateOptions;
import org.casewright.engine.evaluate.KeptEvaluation;
import org.casewright.engine.learn.LearnOptions;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Outputs;
import org.casewright.workbench.kit.Placeholder;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.pages.consult.ConsultPage;
import org.casewright.workbench.pages.frame.DomainPage;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.frame.KeptRuns;
import org.casewright.workbench.pages.parts.Parts;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.program.Program;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Spinner;

/** Cross-validates adaptation or diagnosis, keeps each run, and compares two versions. */
@NonNullByDefault({})
public final class EvaluatePage extends DomainPage {
  private static final int MOST_FOLDS = 1000;
  private static final String EMPTY_HINT =
      "Evaluate solves each case from the others, and compares the answer with its stored solution. Each run is kept, to be compared with later ones.";

  private Combo purpose;
  private Spinner folds;
  private Button learning;
  private Button compare;
  private Button save;
  private Button delete;
  private Placeholder results;
  private RunList runs;
  private AssessmentPanel panel;
  private Banner lower;
  private Runner evaluating;
  private Runner listing;
  private Runner reporting;
  private Runner saving;
  private Optional<Purpose> suiting = Optional.empty();
  private List<KeptEvaluation> reported = List.of();
  private Optional<ShownReport> shown = Optional.empty();

  private record ShownReport(Assessment content, OutputKind kind, String ending) {}

  private record RunListing(List<KeptEvaluation> all, String version) {}

  public EvaluatePage(DomainSession session) {
    super(session, "Evaluate");
  }

  @Override
  protected void createBody(Composite parent) {
    Composite bar = Parts.flow(parent);
    purpose = Widgets.choice(bar, List.of("Adaptation", "Diagnosis"), this::purposeChanged);
    folds = Parts.count(bar, "F&olds", EvaluateOptions.DEFAULT.folds(), 2, MOST_FOLDS);
    learning = Widgets.checkbox(bar, "&Learn anew in each fold", () -> {});
    learning.setToolTipText(
        "Learns around the written rules, so that nothing flatters the figures");
    Widgets.button(bar, Icon.RUN, "Ev&aluate", this::evaluate);
    compare = Widgets.button(bar, "Com&pare", this::compare);
    Widgets.button(bar, "Compare with F&ile…", this::askForOlder);
    save = Widgets.button(bar, "Save &Report…", this::askToSave);
    delete = Widgets.button(bar, "&Delete Run", this::delete);
    banner().moveBelow(bar);
    evaluating = new Runner(banner());
    lower = new Banner(parent);
    results = new Placeholder(parent, EMPTY_HINT);
    lower.moveBelow(results);
    reporting = new Runner(lower);
    saving = new Runner(lower);
    listing = Runner.quiet(parent);
    SashForm sash = Parts.sash(results.content(), SWT.VERTICAL);
    runs = new RunList(sash, this::selectionChanged);
    panel =
        new AssessmentPanel(
            Widgets.column(sash), name -> session().turnTo(ConsultPage.class).putHeldOut(name));
    sash.setWeights(1, 4);
    restore(kept());
    selectionChanged();
  }

  @Override
  protected void keep(IDialogSettings into) {
    into.put("folds", folds.getSelection());
    into.put("learning", learning.getSelection());
  }

  @Override
  protected void show(Domain opened) {
    Optional<Purpose> before = suiting;
    suiting = Optional.of(Purpose.suiting(opened));
    if (!suiting.equals(before)) {
      purpose.select(suiting.get().ordinal());
      purposeChanged();
    }
    if (reported.isEmpty()) {
      // A comparison may be one with the domain as it stood.
      reporting.abandon();
      lower.clear();
      clearReport();
    }
    list(Optional.empty());
  }

  /** Starts a run with the page's options. */
  public void evaluate() {
    whenShown(
        domain -> {
          Purpose chosen = Purpose.values()[purpose.getSelectionIndex()];
          EvaluateOptions options =
              new EvaluateOptions(
                  folds.getSelection(),
                  Optional.of(LearnOptions.DEFAULT.mostRules())
                      .filter(most -> learning.getEnabled() && learning.getSelection()));
          evaluating.run(
              "Evaluating",
              progress -> session().runs().evaluate(chosen, options, progress),
              run -> list(Optional.of(run)));
        });
  }

  /** Compares another file with the domain as it stands. */
  public void compareWith(Path older) {
    compare(progress -> Domains.open(CaseSource.of(older), progress), session()::open);
  }

  /** Writes the evaluation or comparison on show as one HTML file. */
  public void saveReport(Path file) {
    ShownReport report = shown.orElseThrow();
    saving.run(
        "Saving the report",
        progress -> {
          Outputs.save(file, report.kind(), out -> out.write(report.content().html()));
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

  private void restore(IDialogSettings kept) {
    if (kept.get("folds") != null) {
      folds.setSelection(kept.getInt("folds"));
      learning.setSelection(kept.getBoolean("learning"));
    }
  }

  private void purposeChanged() {
    learning.setEnabled(purpose.getSelectionIndex() == Purpose.ADAPT.ordinal());
  }

  private void list(Optional<KeptEvaluation> select) {
    Domain domain = domain().orElseThrow();
    KeptRuns kept = session().runs();
    listing.run(
        "Listing the runs",
        progress -> new RunListing(kept.all(), kept.versionOf(domain)),
        found -> {
          runs.show(found.all(), found.version(), select);
          if (found.all().isEmpty() && shown.isEmpty()) {
            results.showText(EMPTY_HINT);
          } else {
            results.showContent();
          }
        });
  }

  private void selectionChanged() {
    List<KeptEvaluation> selected = runs.selected();
    delete.setEnabled(!selected.isEmpty());
    save.setEnabled(shown.isPresent());
    compare.setEnabled(
        selected.size() == 2
            || selected.size() == 1
                && (!runs.isCurrent(selected.get(0)) || runs.before(selected.get(0)).isPresent()));
    compare.setToolTipText(
        "Compares two selected runs. One run is compared with the domain as it stands, or else with the run before it.");
    if (selected.size() == 1 && !selected.equals(reported)) {
      reported = selected;
      report(
          "Reading the run",
          progress ->
              new ShownReport(
                  session().runs().details(selected.get(0), progress),
                  Assessment.REPORT,
                  "-evaluation.html"));
    }
  }

  private void compare() {
    List<KeptEvaluation> selected = runs.selected();
    KeptEvaluation latest = selected.get(0);
    if (selected.size() == 1 && !runs.isCurrent(latest)) {
      compare(versionOf(latest), session()::open);
    } else {
      compare(
          versionOf(selected.size() > 1 ? selected.get(1) : runs.before(latest).orElseThrow()),
          versionOf(latest));
    }
  }

  private Function<Progress, Domain> versionOf(KeptEvaluation run) {
    return progress -> session().runs().domainOf(run, progress);
  }

  private void compare(Function<Progress, Domain> older, Function<Progress, Domain> newer) {
    reported = List.of();
    report(
        "Comparing",
        progress ->
            new ShownReport(
                Assessment.of(
                    new DiffReport(
                        VersionDiff.of(
                            older.apply(progress),
                            newer.apply(progress),
                            Optional.empty(),
                            attribute -> new AttributeText(attribute).options(),
                            progress))),
                DiffReport.KIND,
                "-changes.html"));
  }

  private void clearReport() {
    shown = Optional.empty();
    save.setEnabled(false);
    panel.clear();
  }

  private void report(String activity, Function<Progress, ShownReport> work) {
    clearReport();
    reporting.run(
        activity,
        work,
        report -> {
          shown = Optional.of(report);
          save.setEnabled(true);
          if (!evaluating.isBusy()) {
            banner().show(report.content().diagnostics());
          }
          results.showContent();
          panel.show(report.content());
        });
  }

  private void askForOlder() {
    FileDialog dialog = new FileDialog(getSite().getShell(), SWT.OPEN);
    dialog.setText("Choose the Earlier Version");
    dialog.setFilterExtensions(new String[] {"*.cw", "*"});
    dialog.setFilterPath(session().file().getParent().toString());
    Optional.ofNullable(dialog.open()).map(Path::of).ifPresent(this::compareWith);
  }

  private void askToSave() {
    WorkspaceFiles.askWhereToSave(
            getSite().getShell(), FilePaths.stem(session().file()) + shown.orElseThrow().ending())
        .ifPresent(this::saveReport);
  }

  private void delete() {
    List<KeptEvaluation> selected = runs.selected();
    if (MessageDialog.openConfirm(
        getSite().getShell(),
        "Delete Run",
        "Delete " + Numbers.count(selected.size(), "run") + "? The domain's own files stay.")) {
      clearReport();
      reported = List.of();
      saving.run(
          "Deleting",
          progress -> {
            session().runs().delete(selected);
            return selected;
          },
          deleted -> list(Optional.empty()));
    }
  }
}
