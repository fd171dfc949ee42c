package org.casewright.workbench.pages.export;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.casewright.engine.export.Exporter;
import org.casewright.export.ExportOptions;
import org.casewright.export.folder.ExportPlan;
import org.casewright.export.folder.PlannedFile;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Rows;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.parts.ListRows;
import org.casewright.workbench.pages.parts.Parts;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** Every file that the export would write, with what it would do to the one that is there. */
@NonNullByDefault({})
final class PreviewPage extends WizardPage {
  private final DomainSession session;
  private final TargetPage choices;
  private Banner banner;
  private Runner runner;
  private DataTable files;
  private StyledText text;
  private Button overwrite;
  private Optional<ExportPlan> plan = Optional.empty();

  PreviewPage(DomainSession session, TargetPage choices) {
    super("preview", "Preview", null);
    this.session = session;
    this.choices = choices;
    setDescription("Nothing is written until you choose Finish.");
    setPageComplete(false);
  }

  @Override
  public void createControl(Composite parent) {
    Composite page = Widgets.column(parent);
    banner = new Banner(page);
    runner = new Runner(banner);
    SashForm sash = Parts.sash(page, SWT.HORIZONTAL);
    files = new DataTable(sash, "file");
    text = Parts.code(sash);
    sash.setWeights(2, 3);
    overwrite =
        Widgets.checkbox(
            Widgets.row(page, 1),
            "&Replace the files that were edited since the last export",
            this::validate);
    Widgets.setShown(overwrite.getParent(), false);
    Runner reading = Runner.quiet(page);
    ListRows.keepSelection(files);
    files.onSelection(
        () -> {
          Optional<PlannedFile> file =
              ListRows.selected(files, PlannedFile.class).stream().findFirst();
          reading.run(
              "Reading", progress -> file.map(PlannedFile::preview).orElse(""), text::setText);
        });
    setControl(page);
  }

  @Override
  public void setVisible(boolean visible) {
    super.setVisible(visible);
    runner.abandon();
    banner.clear();
    plan = Optional.empty();
    files.show(Rows.NONE);
    overwrite.setSelection(false);
    validate();
    if (visible) {
      ExportOptions options = choices.options();
      Path folder = choices.folder();
      runner.run(
          "Generating",
          progress -> Exporter.plan(session.open(progress), options, folder, progress),
          this::show);
    }
  }

  /**
   * @param done is given one of the files, and what to tell the user
   */
  void write(BiConsumer<Path, String> done) {
    ExportPlan chosen = plan.orElseThrow();
    boolean force = overwrite.getSelection();
    Path folder = choices.folder();
    if (!runner.isBusy()) {
      runner.run(
          "Writing",
          progress -> {
            chosen.write(force, progress);
            chosen.files().forEach(file -> WorkspaceFiles.refresh(folder.resolve(file.path())));
            return folder.resolve(chosen.files().get(0).path());
          },
          file -> done.accept(file, "The export is in " + folder + ".\n\n" + chosen.nextStep()));
    }
  }

  private void show(ExportPlan made) {
    plan = Optional.of(made);
    banner.show(made.diagnostics());
    files.show(
        new ListRows<>(made.files())
            .icons(file -> Optional.of(Icon.WARNING).filter(icon -> made.edited().contains(file)))
            .column("File", file -> Path.of(file.path()).getFileName().toString())
            .column("Status", file -> file.status().word())
            .column("Folder", file -> Objects.toString(Path.of(file.path()).getParent(), "")));
    validate();
  }

  private void validate() {
    boolean edited = plan.filter(made -> !made.edited().isEmpty()).isPresent();
    Widgets.setShown(overwrite.getParent(), edited);
    setPageComplete(plan.isPresent() && (!edited || overwrite.getSelection()));
  }
}
