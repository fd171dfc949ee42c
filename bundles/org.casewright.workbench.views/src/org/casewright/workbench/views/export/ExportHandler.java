package org.casewright.workbench.views.export;

import org.casewright.domain.CaseSource;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.views.parts.DomainHandler;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.wizard.WizardDialog;

/** Exports the current domain for another system. */
@NonNullByDefault({})
public final class ExportHandler extends DomainHandler {
  @Override
  protected void run(CaseSource source) {
    WizardDialog dialog = new WizardDialog(Widgets.shell(), new ExportWizard(source));
    dialog.setHelpAvailable(false);
    dialog.setPageSize(900, 460);
    dialog.setBlockOnOpen(false);
    dialog.open();
  }
}
