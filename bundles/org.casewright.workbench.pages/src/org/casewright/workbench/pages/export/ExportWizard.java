package org.casewright.workbench.pages.export;

import java.nio.file.Path;
import org.casewright.domain.CaseSource;
import org.casewright.export.ExportJob;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.manual.ManualTopic;
import org.casewright.workbench.pages.frame.DomainSession;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.part.ISetSelectionTarget;

/** Chooses a target and a folder, shows every file, and only then writes them. */
@NonNullByDefault({})
public final class ExportWizard extends Wizard {
  private final TargetPage target;
  private final PreviewPage preview;

  private ExportWizard(DomainSession session) {
    target =
        new TargetPage(
            CaseSource.of(session.file()),
            session.domain().map(ExportJob::asksForDiagnosis).orElse(true));
    preview = new PreviewPage(session, target);
    setWindowTitle("Export");
  }

  public static void open(DomainSession session) {
    WizardDialog dialog = new WizardDialog(Widgets.shell(), new ExportWizard(session));
    dialog.setHelpAvailable(false);
    dialog.setPageSize(900, 460);
    dialog.setBlockOnOpen(false);
    dialog.open();
    new ManualTopic("export.md", "").attachTo(dialog.getShell());
  }

  @Override
  public void addPages() {
    addPage(target);
    addPage(preview);
  }

  @Override
  public boolean performFinish() {
    preview.write(this::finished);
    return false;
  }

  private void finished(Path file, String sentence) {
    getShell().close();
    IViewPart explorer = Widgets.page().findView(IPageLayout.ID_PROJECT_EXPLORER);
    if (explorer instanceof ISetSelectionTarget tree) {
      WorkspaceFiles.find(file)
          .ifPresent(found -> tree.selectReveal(new StructuredSelection(found.getParent())));
    }
    MessageDialog done =
        new MessageDialog(
            Widgets.shell(),
            "Exported",
            null,
            Widgets.literal(sentence),
            MessageDialog.INFORMATION,
            0,
            IDialogConstants.OK_LABEL);
    done.setBlockOnOpen(false);
    done.open();
  }
}
