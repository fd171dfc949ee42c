package org.casewright.workbench.app;

import org.casewright.core.Version;
import org.casewright.workbench.domain.CurrentDomain;
import org.casewright.workbench.domain.Sources;
import org.casewright.workbench.kit.Projects;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.manual.ManualTopic;
import org.casewright.workbench.manual.ManualWindow;
import org.casewright.workbench.mining.MiningEditor;
import org.casewright.workbench.start.ImportWizard;
import org.casewright.workbench.start.Welcome;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.search.ui.NewSearchUI;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.wizards.newresource.BasicNewFileResourceWizard;

/** Carries out the commands that {@code plugin.xml} declares. */
@NonNullByDefault({})
public final class CommandHandlers extends AbstractHandler {
  private static final String PREFIX = "org.casewright.workbench.";

  @Override
  public Object execute(ExecutionEvent event) throws ExecutionException {
    switch (event.getCommand().getId().substring(PREFIX.length())) {
      case "mine" ->
          mine(HandlerUtil.getActivePart(event), HandlerUtil.getCurrentStructuredSelection(event));
      case "import" -> ImportWizard.open();
      case "correct" ->
          WorkspaceFiles.pathOf(HandlerUtil.getCurrentStructuredSelection(event).getFirstElement())
              .ifPresent(ImportWizard::correct);
      case "openFolder" -> Welcome.openFolder();
      case "newFile" -> newFile(HandlerUtil.getCurrentStructuredSelection(event));
      case "search" ->
          NewSearchUI.openSearchDialog(HandlerUtil.getActiveWorkbenchWindow(event), null);
      case "welcome" -> Welcome.open();
      case "guide" -> ManualWindow.show(ManualTopic.inFront());
      case "theme" -> Appearance.setDark(!Appearance.isDark());
      case "about" ->
          MessageDialog.openInformation(
              Widgets.shell(),
              "About Casewright",
              "Casewright "
                  + Version.NUMBER
                  + "\n\nA workbench for case-based reasoning.\nWorkspace: "
                  + Projects.workspaceFolder());
      default -> throw new ExecutionException("Unknown command " + event.getCommand().getId());
    }
    return null;
  }

  private static void newFile(IStructuredSelection selection) {
    BasicNewFileResourceWizard wizard = new BasicNewFileResourceWizard();
    wizard.init(PlatformUI.getWorkbench(), selection);
    new WizardDialog(Widgets.shell(), wizard).open();
  }

  private static void mine(IWorkbenchPart part, IStructuredSelection selection) {
    if (part instanceof MiningEditor editor) {
      editor.mineAgain();
      return;
    }
    Sources.of(part instanceof IEditorPart ? part : selection.getFirstElement())
        .or(CurrentDomain::source)
        .ifPresentOrElse(
            MiningEditor::mine,
            () ->
                MessageDialog.openInformation(
                    Widgets.shell(),
                    "Mine",
                    "First select a table or a .cw file in the Project Explorer."));
  }
}
