package org.casewright.workbench.pages.export;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.casewright.core.FilePaths;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.domain.CaseSource;
import org.casewright.export.ExportOptions;
import org.casewright.export.Target;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.parts.DiagnosisFields;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Text;

/** Asks what to export, and where to. */
@NonNullByDefault({})
final class TargetPage extends WizardPage {
  private final CaseSource source;
  private final boolean canDiagnose;
  private Target target = Target.values()[0];
  private Text folder;
  private Text packageName;
  private DiagnosisFields diagnosis;

  TargetPage(CaseSource source, boolean canDiagnose) {
    super("target", "Export " + source.file().getFileName(), null);
    this.source = source;
    this.canDiagnose = canDiagnose;
    setDescription("Choose the system that is to use the rules.");
  }

  @Override
  public void createControl(Composite parent) {
    Composite page = Widgets.column(parent);
    Composite targets = Widgets.row(page, 2);
    for (Target offered : Target.values()) {
      Button button = new Button(targets, SWT.RADIO);
      button.setText(Widgets.literal(offered.title()));
      button.setSelection(offered == target);
      button.addListener(SWT.Selection, event -> choose(offered, button.getSelection()));
      GridDataFactory.fillDefaults()
          .align(SWT.FILL, SWT.CENTER)
          .grab(true, false)
          .hint(500, SWT.DEFAULT)
          .indent(12, 0)
          .applyTo(Widgets.paragraph(targets, Widgets.literal(offered.description())));
    }
    Composite options = Widgets.row(page, 3);
    ((GridData) options.getLayoutData()).verticalIndent = 12;
    folder = Widgets.field(options, "F&older", "");
    folder.setText(usualFolder(target));
    Widgets.button(options, "B&rowse…", this::browse);
    packageName = Widgets.field(options, "&Package", "from the domain's name");
    packageName.setEnabled(target.hasPackage());
    diagnosis = new DiagnosisFields(Widgets.row(page, 1), this::validate);
    showDiagnosis();
    folder.addListener(SWT.Modify, event -> validate());
    setControl(page);
    Widgets.later(folder, folder::setFocus);
  }

  ExportOptions options() {
    return new ExportOptions(
        target,
        Optional.of(packageName.getText().strip())
            .filter(name -> target.hasPackage() && !name.isEmpty()),
        diagnosis().orElseThrow());
  }

  /** A relative path starts beside the domain's file. */
  Path folder() {
    return source.file().toAbsolutePath().resolveSibling(folder.getText().strip()).normalize();
  }

  private String usualFolder(Target of) {
    return FilePaths.sibling(source.file(), "-" + of.word()).toString();
  }

  private void choose(Target next, boolean selected) {
    if (selected) {
      if (folder.getText().equals(usualFolder(target))) {
        folder.setText(usualFolder(next));
      }
      target = next;
      packageName.setEnabled(next.hasPackage());
      showDiagnosis();
      validate();
    }
  }

  private boolean diagnoses() {
    return canDiagnose && target.hasPackage();
  }

  private void showDiagnosis() {
    diagnosis.control().setVisible(diagnoses());
  }

  private Optional<DiagnosisOptions> diagnosis() {
    return diagnoses() ? diagnosis.options() : Optional.of(DiagnosisOptions.DEFAULT);
  }

  private void browse() {
    DirectoryDialog dialog = new DirectoryDialog(getShell());
    dialog.setFilterPath(source.file().toAbsolutePath().getParent().toString());
    Optional.ofNullable(dialog.open()).ifPresent(folder::setText);
  }

  private void validate() {
    try {
      setErrorMessage(
          folder.getText().isBlank()
              ? "Name a folder."
              : Files.isRegularFile(folder()) ? "This is a file. Name a folder." : null);
    } catch (InvalidPathException e) {
      setErrorMessage("This cannot be the name of a folder.");
    }
    if (diagnosis().isEmpty()) {
      setErrorMessage("The threshold is a number from 0 to 1.");
    }
    setPageComplete(getErrorMessage() == null);
  }
}
