package org.casewright.workbench.app;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.casewright.workbench.domain.CurrentDomain;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.mining.MiningEditor;
import org.casewright.workbench.start.Welcome;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveDescriptor;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PerspectiveAdapter;
import org.eclipse.ui.application.ActionBarAdvisor;
import org.eclipse.ui.application.IActionBarConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;

/** The one window. */
@NonNullByDefault({})
final class WindowAdvisor extends WorkbenchWindowAdvisor {
  private static final List<String> UNUSED_ACTION_SETS =
      List.of(
          "org.eclipse.search.searchActionSet",
          "org.eclipse.ui.actionSet.openFiles",
          "org.eclipse.ui.actionSet.keyBindings",
          "org.eclipse.ui.edit.text.actionSet.convertLineDelimitersTo");

  /** Other programs, the command line among them, change files while the window is in the back. */
  private final Job refresh =
      Job.createSystem(
          "Refreshing files",
          (ICoreRunnable)
              monitor ->
                  ResourcesPlugin.getWorkspace()
                      .getRoot()
                      .refreshLocal(IResource.DEPTH_INFINITE, monitor));

  WindowAdvisor(IWorkbenchWindowConfigurer configurer) {
    super(configurer);
  }

  @Override
  public ActionBarAdvisor createActionBarAdvisor(IActionBarConfigurer configurer) {
    return new Menus(configurer);
  }

  @Override
  public void preWindowOpen() {
    IWorkbenchWindowConfigurer window = getWindowConfigurer();
    Rectangle screen = Display.getCurrent().getPrimaryMonitor().getClientArea();
    window.setInitialSize(new Point(Math.min(1440, screen.width), Math.min(900, screen.height)));
    window.setTitle("Casewright");
    window.setShowCoolBar(false);
    window.setShowPerspectiveBar(false);
    window.setShowProgressIndicator(true);
  }

  @Override
  public void postWindowOpen() {
    IWorkbenchWindow window = getWindowConfigurer().getWindow();
    UNUSED_ACTION_SETS.forEach(window.getActivePage()::hideActionSet);
    window.addPerspectiveListener(
        new PerspectiveAdapter() {
          @Override
          public void perspectiveChanged(
              IWorkbenchPage page, IPerspectiveDescriptor layout, String change) {
            if (change.equals(IWorkbenchPage.CHANGE_RESET_COMPLETE)) {
              UNUSED_ACTION_SETS.forEach(page::hideActionSet);
            }
          }
        });
    PreferencePages.keepUseful();
    if (Appearance.isDark()) {
      Appearance.setNativeTheme(true);
    }
    window.getShell().setImage(Icon.CASEWRIGHT.image());
    CurrentDomain.track(window);
    if (ResourcesPlugin.getWorkspace().getRoot().getProjects().length > 0
        && window.getActivePage().findViewReference(IPageLayout.ID_PROJECT_EXPLORER) == null) {
      Widgets.showView(IPageLayout.ID_PROJECT_EXPLORER, false);
    }
    for (String argument : Platform.getApplicationArgs()) {
      if (new File(argument).isFile()) {
        WorkspaceFiles.open(Path.of(argument).toAbsolutePath().normalize(), true);
      }
    }
    if (window.getActivePage().getEditorReferences().length == 0) {
      Welcome.open();
    }
    MiningEditor.offerUnsavedVerdicts();
    window.getShell().addListener(SWT.Activate, event -> refresh.schedule());
    refresh.schedule();
  }
}
