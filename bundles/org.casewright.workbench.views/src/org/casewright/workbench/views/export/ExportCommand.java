package org.casewright.workbench.views.export;

import org.casewright.engine.CaseSource;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.views.parts.DomainCommand;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.wizard.WizardDialog;

/** Exports the current domain for another system. */
@NonNullByDefault({})
public final class ExportCommand extends DomainCommand {
  @Override
  protected void run(CaseSource source) {
    WizardDialog dialog = new WizardDialog(Widgets.shell(), new ExportWizard(source));
    dialog.setHelpAvailable(false);
    dialog.setPageSize(900, 460);
    dialog.setBlockOnOpen(false);
    dialog.open();
  }
}
