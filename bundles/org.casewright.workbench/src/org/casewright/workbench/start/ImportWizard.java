package org.casewright.workbench.start;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.casewright.domain.CaseSource;
import org.casewright.dsl.DescribingFiles;
import org.casewright.dsl.edit.SourceUpdate;
import org.casewright.dsl.print.DomainText;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.workbench.kit.FileEdits;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Task;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.manual.ManualTopic;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.jface.wizard.WizardDialog;
import org.osgi.framework.FrameworkUtil;

/** From the user's table to a {@code .cw} file that says how it is read, be it new or not. */
@NonNullByDefault({})
public final class ImportWizard extends Wizard {
  private final FilePage filePage;
  private final ColumnsPage columnsPage = new ColumnsPage();
  private final Optional<Path> corrected;

  /**
   * @param corrected the file that reads the table already
   */
  private ImportWizard(Optional<CaseSource> start, Optional<Path> corrected) {
    this.corrected = corrected;
    filePage = new FilePage(start, corrected.isPresent(), columnsPage::start);
    setWindowTitle(corrected.isPresent() ? "Correct How It Is Read" : "Import a Table");
    setDefaultPageImageDescriptor(
        ImageDescriptor.createFromURL(
            FrameworkUtil.getBundle(ImportWizard.class).getEntry("icons/import-banner.svg")));
    addPage(filePage);
    if (corrected.isEmpty()) {
      addPage(columnsPage);
    }
  }

  public static void open() {
    show(new ImportWizard(Optional.empty(), Optional.empty()));
  }

  /** Starts from the reading in the file that describes the table, and imports one without. */
  public static void correct(Path table) {
    Task.start(
        "Correct How It Is Read",
        progress -> DescribingFiles.of(table),
        describing -> correct(table, describing.orElse(table)));
  }

  /**
   * @param file the {@code .cw} file whose reading is to change, or the table itself if it has none
   */
  public static void correct(Path table, Path file) {
    Optional<Path> domainFile = Optional.of(file).filter(DomainText::isDomainFile);
    Task.start(
        "Correct How It Is Read",
        progress ->
            domainFile.flatMap(
                one -> SourceUpdate.readingOf(Parsed.of(one, FileEdits.read(one)), table)),
        reading ->
            show(
                new ImportWizard(
                    Optional.of(reading.orElse(CaseSource.of(table))),
                    domainFile.filter(one -> reading.isPresent()))));
  }

  private static void show(ImportWizard wizard) {
    WizardDialog dialog = new WizardDialog(Widgets.shell(), wizard);
    dialog.setHelpAvailable(false);
    dialog.setPageSize(920, 520);
    dialog.setBlockOnOpen(false);
    dialog.open();
    new ManualTopic("workbench.md", "Bringing in cases").attachTo(dialog.getShell());
  }

  /** The wizard stays open while the files are written, so that a fault loses none of its input. */
  @Override
  public boolean performFinish() {

    if (getContainer().getCurrentPage() == filePage) {
      write(filePage.runner());
    } else {
      columnsPage.whenApplied(() -> write(columnsPage.runner()));
    }
    return false;
  }

  private void write(Runner runner) {
    if (runner.isBusy()) {
      return;
    }
    ImportPlan plan = columnsPage.plan();
    boolean copying = filePage.isCopying();
    runner.run(
        "Importing",
        progress ->
            corrected
                .map(file -> plan.correct(file, progress))
                .orElseGet(() -> plan.carryOut(copying, progress)),
        file -> {
          ((WizardDialog) getContainer()).close();
          if (corrected.isEmpty()) {
            closeEditorOf(plan.file());
            WorkspaceFiles.showInExplorer(file);
          }
          WorkspaceFiles.open(file, true);
        });
  }

  /** The bare table's editor would turn into a second one of the new file. */
  private static void closeEditorOf(Path table) {
    Arrays.stream(Widgets.page().getEditorReferences())
        .map(reference -> reference.getEditor(false))
        .filter(
            editor -> WorkspaceFiles.pathOf(editor).equals(Optional.of(table)) && !editor.isDirty())
        .forEach(editor -> Widgets.page().closeEditor(editor, false));
  }
}
