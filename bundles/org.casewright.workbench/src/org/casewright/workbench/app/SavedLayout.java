package org.casewright.workbench.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.core.runtime.ILog;

/** The window's arrangement, as the platform keeps it in a workspace. */
public final class SavedLayout {
  private static final String FILE = ".metadata/.plugins/org.eclipse.e4.workbench/workbench.xmi";

  /**
   * The layout of 0.1.0 names these views, which are now pages of an editor. It has old menus too.
   */
  private static final String FORMER_VIEWS = "elementId=\"org.casewright.views.";

  private SavedLayout() {}

  /** Call it before the workbench starts. */
  public static void dropIfOutdated(Path workspace) {
    Path file = workspace.resolve(FILE);
    try {
      if (Files.exists(file) && Files.readString(file).contains(FORMER_VIEWS)) {
        Files.delete(file);
      }
    } catch (IOException e) {
      ILog.of(SavedLayout.class).warn("The saved layout cannot be checked", e);
    }
  }
}
