package org.casewright.workbench.app;

import java.io.File;
import java.io.IOException;
import org.eclipse.core.runtime.Platform;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.osgi.service.datalocation.Location;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;

/** Claims the workspace, and runs the workbench until its window closes. */
@NonNullByDefault({})
public final class Application implements IApplication {
  private static final Integer EXIT_FAULT = 1;

  @Override
  public Object start(IApplicationContext context) {
    Display.setAppName("Casewright");
    Display display = PlatformUI.createDisplay();
    try {
      if (!claim(Platform.getInstanceLocation())) {
        System.setProperty(IApplicationContext.EXIT_DATA_PROPERTY, "");
        return EXIT_FAULT;
      }
      SavedLayout.dropIfOutdated(
          new File(Platform.getInstanceLocation().getURL().getPath()).toPath());
      PlatformUI.createAndRunWorkbench(display, new Advisor());
      return EXIT_OK;
    } finally {
      display.dispose();
    }
  }

  private static boolean claim(Location workspace) {
    String fault;
    try {
      // Without -data the location has only a default, which cannot be locked until it is set.
      if (!workspace.isSet()) {
        workspace.set(workspace.getDefault(), false);
      }
      if (workspace.lock()) {
        return true;
      }
      fault = "is open in another Casewright window";
    } catch (IOException e) {
      fault = "cannot be written";
    }
    MessageDialog.openError(
        null,
        "Casewright",
        "The workspace "
            + workspace.getURL().getPath()
            + " "
            + fault
            + ". To work in another, start with: casewright -data FOLDER");
    return false;
  }

  @Override
  public void stop() {
    if (PlatformUI.isWorkbenchRunning()) {
      PlatformUI.getWorkbench().getDisplay().syncExec(PlatformUI.getWorkbench()::close);
    }
  }
}
