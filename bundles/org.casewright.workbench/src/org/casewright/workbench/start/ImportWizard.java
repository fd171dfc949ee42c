package org.casewright.workbench.start;

import org.casewright.domain.CaseSource;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.mining.MiningEditor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.jface.wizard.WizardDialog;
import org.osgi.framework.FrameworkUtil;

/** From the user's table to a {@code .cw} file that says how it is read, and on to mining it. */
@NonNullByDefault({})
public final class ImportWizard extends Wizard {
  private final FilePage filePage;
  private final ColumnsPage columnsPage = new ColumnsPage();

  private ImportWizard(String file) {
    filePage = new FilePage(file, columnsPage::start);
    setWindowTitle("Import a Table");
    setDefaultPageImageDescriptor(
        ImageDescriptor.createFromURL(
            FrameworkUtil.getBundle(ImportWizard.class).getEntry("icons/import-banner.svg")));
    addPage(filePage);
    addPage(columnsPage);
  }

  public static void open() {
    open("");
  }

  public static void open(String file) {
    WizardDialog dialog = new WizardDialog(Widgets.shell(), new ImportWizard(file));
    dialog.setHelpAvailable(false);
    dialog.setPageSize(920, 520);
    dialog.setBlockOnOpen(false);
    dialog.open();
  }

  /** The wizard stays open while the files are written, so that a fault loses none of its input. */
  @Override
  public boolean performFinish() {

    ImportPlan plan = columnsPage.plan();
    boolean copying = filePage.isCopying();
    Runner runner =
        getContainer().getCurrentPage() == filePage ? filePage.runner() : columnsPage.runner();
    if (!runner.isBusy()) {
      runner.run(
          "Importing",
          progress -> plan.carryOut(copying, progress),
          draft -> {
            ((WizardDialog) getContainer()).close();
            WorkspaceFiles.showInExplorer(draft);
            MiningEditor.mine(CaseSource.of(draft));
          });
    }
    return false;
  }
}
