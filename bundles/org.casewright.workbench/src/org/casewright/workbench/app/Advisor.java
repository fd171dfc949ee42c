package org.casewright.workbench.app;

import java.util.Map;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Task;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.application.IWorkbenchConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchAdvisor;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;
import org.eclipse.ui.ide.IDE;

/** Sets the workbench up for a workspace of files, and saves that workspace at the end. */
@NonNullByDefault({})
final class Advisor extends WorkbenchAdvisor {
  /** The Project Explorer and the Problems view expect the application to supply these. */
  private static final Map<String, Icon> IMAGES =
      Map.ofEntries(
          Map.entry(IDE.SharedImages.IMG_OBJ_PROJECT, Icon.FOLDER),
          Map.entry(IDE.SharedImages.IMG_OBJ_PROJECT_CLOSED, Icon.FOLDER),
          Map.entry(IDE.SharedImages.IMG_OPEN_MARKER, Icon.NEXT),
          Map.entry("IMG_OBJS_ERROR_PATH", Icon.ERROR),
          Map.entry("IMG_OBJS_WARNING_PATH", Icon.WARNING),
          Map.entry("IMG_OBJS_INFO_PATH", Icon.INFO),
          Map.entry("IMG_ETOOL_PROBLEM_CATEGORY", Icon.FOLDER),
          Map.entry("IMG_ETOOL_PROBLEMS_VIEW", Icon.ACCEPT),
          Map.entry("IMG_ETOOL_PROBLEMS_VIEW_ERROR", Icon.ERROR),
          Map.entry("IMG_ETOOL_PROBLEMS_VIEW_WARNING", Icon.WARNING),
          Map.entry("IMG_ETOOL_PROBLEMS_VIEW_INFO", Icon.INFO),
          Map.entry("IMG_ELCL_QUICK_FIX_ENABLED", Icon.EDIT),
          Map.entry("IMG_DLCL_QUICK_FIX_DISABLED", Icon.EDIT),
          Map.entry("IMG_DLGBAN_QUICKFIX_DLG", Icon.EDIT));

  @Override
  public void initialize(IWorkbenchConfigurer configurer) {
    configurer.setSaveAndRestore(true);
    IDE.registerAdapters();
    IMAGES.forEach((name, icon) -> configurer.declareImage(name, icon.descriptor(), true));
  }

  @Override
  public String getInitialWindowPerspectiveId() {
    return Perspective.ID;
  }

  @Override
  public IAdaptable getDefaultPageInput() {
    return ResourcesPlugin.getWorkspace().getRoot();
  }

  @Override
  public WorkbenchWindowAdvisor createWorkbenchWindowAdvisor(
      IWorkbenchWindowConfigurer configurer) {
    return new WindowAdvisor(configurer);
  }

  /**
   * With {@code -Dcasewright.quitWhenReady=true}, says when the window first waits for its user.
   */
  @Override
  public void eventLoopIdle(Display display) {
    if (Boolean.getBoolean("casewright.quitWhenReady")) {
      System.clearProperty("casewright.quitWhenReady");
      System.out.println("Ready");
      display.asyncExec(PlatformUI.getWorkbench()::close);
    }
    super.eventLoopIdle(display);
  }

  @Override
  public void postShutdown() {
    Job.getJobManager().cancel(Task.FAMILY);
    try {
      ResourcesPlugin.getWorkspace().save(true, null);
    } catch (CoreException e) {
      ILog.of(Advisor.class).log(e.getStatus());
    }
  }
}
